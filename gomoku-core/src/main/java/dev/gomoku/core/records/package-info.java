/** Game records and their file formats. */
@NullMarked
package dev.gomoku.core.records;

import org.jspecify.annotations.NullMarked;
