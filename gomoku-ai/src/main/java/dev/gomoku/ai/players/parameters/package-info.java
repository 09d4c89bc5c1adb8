/** The values of a strategy's parameters, and their files. Not API. */
@NullMarked
package dev.gomoku.ai.players.parameters;

import org.jspecify.annotations.NullMarked;
