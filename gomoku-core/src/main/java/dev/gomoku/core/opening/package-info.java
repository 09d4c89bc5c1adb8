/** Opening protocols and the named Renju openings. */
@NullMarked
package dev.gomoku.core.opening;

import org.jspecify.annotations.NullMarked;
