package dev.gomoku.ai.players.baselines;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;

/** The baseline {@code random}: any legal cell. */
public final class RandomStrategy implements Strategy {
  @Override
  public Move chooseMove(Position position, SearchContext context) {
    return Requests.about(position, context).bestCell(cell -> 0);
  }
}
