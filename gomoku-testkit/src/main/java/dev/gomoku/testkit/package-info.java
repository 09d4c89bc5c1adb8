/**
 * Property tests for five in a row, on jqwik. A test class implements a contract, such as {@link
 * dev.gomoku.testkit.WinCheckContract}, or writes its own properties on {@link
 * dev.gomoku.testkit.GomokuArbitraries}.
 */
@NullMarked
package dev.gomoku.testkit;

import org.jspecify.annotations.NullMarked;
