/** The state of the game and what the user can do to it, free of Swing and AWT. */
@NullMarked
package dev.gomoku.demo.play;

import org.jspecify.annotations.NullMarked;
