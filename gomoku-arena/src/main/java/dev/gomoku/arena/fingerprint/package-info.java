/** Finds and hashes the files that decide how a strategy plays. Not exported. */
@NullMarked
package dev.gomoku.arena.fingerprint;

import org.jspecify.annotations.NullMarked;
