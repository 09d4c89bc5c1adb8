/** The simple strategies that others are measured against. Not exported. */
@NullMarked
package dev.gomoku.ai.players.baselines;

import org.jspecify.annotations.NullMarked;
