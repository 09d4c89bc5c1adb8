/** Line patterns and the mutable board that keeps them up to date. Not API. */
@NullMarked
package dev.gomoku.ai.engine.threat;

import org.jspecify.annotations.NullMarked;
