/**
 * The Gomocup brain protocol.
 *
 * <p>Later versions may add constants to the enums, so give a switch on one a default.
 */
@NullMarked
package dev.gomoku.ai.protocol;

import org.jspecify.annotations.NullMarked;
