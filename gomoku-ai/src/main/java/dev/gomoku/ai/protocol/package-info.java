/** The Gomocup brain protocol. */
@NullMarked
package dev.gomoku.ai.protocol;

import org.jspecify.annotations.NullMarked;
