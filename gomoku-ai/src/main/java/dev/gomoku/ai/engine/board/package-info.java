/** The parts of a search board and of a board view. Not exported. */
@NullMarked
package dev.gomoku.ai.engine.board;

import org.jspecify.annotations.NullMarked;
