/** The index's tables: the lines of all records as one tree, and a hash table of its positions. */
@NullMarked
package dev.gomoku.core.explorer.trie;

import org.jspecify.annotations.NullMarked;
