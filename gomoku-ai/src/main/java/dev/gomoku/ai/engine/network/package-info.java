/** The network that scores positions and moves. Exported to the arena alone. */
@NullMarked
package dev.gomoku.ai.engine.network;

import org.jspecify.annotations.NullMarked;
