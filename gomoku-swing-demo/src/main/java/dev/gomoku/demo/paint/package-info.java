/** Draws boards, stones and graphs with Java 2D. It knows nothing of components or input. */
@NullMarked
package dev.gomoku.demo.paint;

import org.jspecify.annotations.NullMarked;
