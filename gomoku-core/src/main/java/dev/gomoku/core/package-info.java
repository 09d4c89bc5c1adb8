/**
 * The rules of five in a row. Start at {@link dev.gomoku.core.Game}.
 *
 * <p>Every type but the builders is an immutable value, safe to share between threads.
 */
@NullMarked
package dev.gomoku.core;

import org.jspecify.annotations.NullMarked;
