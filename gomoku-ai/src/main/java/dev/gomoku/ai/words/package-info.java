/** The AI's sentences, whose files lie in this package. */
@NullMarked
package dev.gomoku.ai.words;

import org.jspecify.annotations.NullMarked;
