/** JMH benchmarks on positions from real play, each beside a plain baseline. */
@NullMarked
package dev.gomoku.benchmarks;

import org.jspecify.annotations.NullMarked;
