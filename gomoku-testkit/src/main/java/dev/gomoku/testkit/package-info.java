/**
 * Property tests for five in a row, on jqwik. A test class implements a contract, such as {@link
 * dev.gomoku.testkit.WinCheckContract}, or writes its own properties on {@link
 * dev.gomoku.testkit.GomokuArbitraries}.
 *
 * <p>The classes are safe to share between threads. A property that fails throws {@link
 * AssertionError}. Later versions may add properties to a contract, but no method that must be
 * implemented.
 */
@NullMarked
package dev.gomoku.testkit;

import org.jspecify.annotations.NullMarked;
