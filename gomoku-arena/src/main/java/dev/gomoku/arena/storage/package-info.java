/** The identity and the folder of every long run, and a match's games file. Not exported. */
@NullMarked
package dev.gomoku.arena.storage;

import org.jspecify.annotations.NullMarked;
