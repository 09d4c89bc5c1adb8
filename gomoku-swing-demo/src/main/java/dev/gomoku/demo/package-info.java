/** The desktop game's entry point, {@link dev.gomoku.demo.Demo}. */
@NullMarked
package dev.gomoku.demo;

import org.jspecify.annotations.NullMarked;
