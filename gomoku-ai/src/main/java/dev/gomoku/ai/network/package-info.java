/** The quantised network that scores positions and moves. Not exported. */
@NullMarked
package dev.gomoku.ai.network;

import org.jspecify.annotations.NullMarked;
