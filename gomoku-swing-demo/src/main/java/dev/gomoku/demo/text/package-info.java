/** Everything that the game says, in each language. */
@NullMarked
package dev.gomoku.demo.text;

import org.jspecify.annotations.NullMarked;
