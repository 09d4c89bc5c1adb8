package dev.gomoku.core.records;

/** Where row 1 of a move list is. The two readings are mirror images of each other. */
public enum RowDirection {
  /** Row 1 is at the bottom, as in Renju books, RenjuNet, Yixin-Board and this library. */
  UP,
  /** Row 1 is at the top, as in c-gomoku-cli and GomocupJudge. */
  DOWN
}
