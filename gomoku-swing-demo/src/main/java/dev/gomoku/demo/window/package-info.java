/** The Swing components: they show the controller's state and pass input on to it. */
@NullMarked
package dev.gomoku.demo.window;

import org.jspecify.annotations.NullMarked;
