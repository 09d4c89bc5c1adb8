/** Fits the network to scored games. Exported to the arena alone. */
@NullMarked
package dev.gomoku.ai.fit;

import org.jspecify.annotations.NullMarked;
