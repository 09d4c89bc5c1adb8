/**
 * Forced wins by fours and by threats, their proofs, and an independent check of those proofs.
 *
 * <p>Later versions may add constants to the enums, so give a switch on one a default.
 */
@NullMarked
package dev.gomoku.ai.solver;

import org.jspecify.annotations.NullMarked;
