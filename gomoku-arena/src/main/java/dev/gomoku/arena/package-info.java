/**
 * Matches between strategies: start from {@link dev.gomoku.arena.Match}.
 *
 * <p>Immutable types are safe to share between threads. No argument or result is null unless it is
 * marked {@code @Nullable}. Later versions may add constants to the enums, so give a switch on one
 * a default.
 */
@NullMarked
package dev.gomoku.arena;

import org.jspecify.annotations.NullMarked;
