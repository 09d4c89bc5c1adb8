/** Files of weights, and those in the jar. Exported to the arena alone. */
@NullMarked
package dev.gomoku.ai.engine.weights;

import org.jspecify.annotations.NullMarked;
