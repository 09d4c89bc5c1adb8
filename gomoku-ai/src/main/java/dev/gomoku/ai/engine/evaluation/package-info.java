/** What a search asks of an evaluation, and the scale of its scores. Not exported. */
@NullMarked
package dev.gomoku.ai.engine.evaluation;

import org.jspecify.annotations.NullMarked;
