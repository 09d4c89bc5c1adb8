package dev.gomoku.cli;

import dev.gomoku.core.Game;

/** A game that an INPUT gave. */
record InputGame(Origin origin, Game game) {}
