/** A game of Renju in the terminal. */
module example.game {
  requires dev.gomoku.ai;
}
