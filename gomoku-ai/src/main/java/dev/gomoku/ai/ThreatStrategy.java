package dev.gomoku.ai;

import dev.gomoku.core.Move;
import dev.gomoku.core.Position;

/** The baseline {@code threat}: one ply of the engine's threat scoring, attack plus defence. */
final class ThreatStrategy implements Strategy {
  @Override
  public Move chooseMove(Position position, SearchContext context) {
    BoardView board = BoardView.of(position);
    return context.bestCell(cell -> board.moveScore(cell, position.toMove()));
  }
}
