/** Forced wins by fours and by threats, their proofs, and an independent check of those proofs. */
@NullMarked
package dev.gomoku.ai.solver;

import org.jspecify.annotations.NullMarked;
