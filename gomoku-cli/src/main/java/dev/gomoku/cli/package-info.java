/** The {@code gomoku} command: arguments in, text or JSON out. */
@NullMarked
package dev.gomoku.cli;

import org.jspecify.annotations.NullMarked;
