/**
 * The rules of five in a row. Start at {@link dev.gomoku.core.Game}.
 *
 * <p>Every type but the builders is an immutable value, safe to share between threads.
 *
 * <p>No argument or result is null unless it is marked {@code @Nullable}. Later versions may add
 * fouls, refusals and reasons for an outcome, so give a switch on those a default. {@link
 * dev.gomoku.core.Move} will keep its two kinds.
 */
@NullMarked
package dev.gomoku.core;

import org.jspecify.annotations.NullMarked;
