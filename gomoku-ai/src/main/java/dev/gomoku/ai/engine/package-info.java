/**
 * The engine, which knows the core and nothing of the API. Not API.
 *
 * <p>Read its packages in this order: {@code threat} is the board, {@code evaluation} scores it,
 * {@code network} does so better with {@code kernel} and {@code weights}, and {@code search} looks
 * ahead within a {@code budget}. {@code board} offers the board and the network to a user's own
 * search.
 */
@NullMarked
package dev.gomoku.ai.engine;

import org.jspecify.annotations.NullMarked;
