/**
 * Opening protocols and the named Renju openings.
 *
 * <p>Every type is an immutable value, safe to share between threads. A new protocol may bring new
 * tasks, actions and refusals, so give a switch on those a default.
 */
@NullMarked
package dev.gomoku.core.opening;

import org.jspecify.annotations.NullMarked;
