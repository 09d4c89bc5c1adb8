/** The built-in strategies, made of the engine and of the API's values and interfaces. Not API. */
@NullMarked
package dev.gomoku.ai.players;

import org.jspecify.annotations.NullMarked;
