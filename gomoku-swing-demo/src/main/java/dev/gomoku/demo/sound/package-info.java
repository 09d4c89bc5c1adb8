/** Synthesised sound effects and music. */
@NullMarked
package dev.gomoku.demo.sound;

import org.jspecify.annotations.NullMarked;
