package dev.gomoku.ai;

import dev.gomoku.core.Move;
import dev.gomoku.core.Position;

/** The baseline {@code random}: any legal cell. */
final class RandomStrategy implements Strategy {
  @Override
  public Move chooseMove(Position position, SearchContext context) {
    return context.bestCell(cell -> 0);
  }
}
