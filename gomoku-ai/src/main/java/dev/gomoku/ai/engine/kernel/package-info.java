/**
 * The network's inner loops, and the choice between their scalar and vector forms. Not exported.
 */
@NullMarked
package dev.gomoku.ai.engine.kernel;

import org.jspecify.annotations.NullMarked;
