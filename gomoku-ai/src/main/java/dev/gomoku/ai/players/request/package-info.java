/** Checks a request, shares its limits, and runs it in the background. Not exported. */
@NullMarked
package dev.gomoku.ai.players.request;

import org.jspecify.annotations.NullMarked;
