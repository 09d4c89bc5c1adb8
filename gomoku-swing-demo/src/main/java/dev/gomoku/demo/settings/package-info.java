/** The user's choices, and the file that keeps them. */
@NullMarked
package dev.gomoku.demo.settings;

import org.jspecify.annotations.NullMarked;
