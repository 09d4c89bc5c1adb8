package dev.gomoku.ai.players.baselines;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;

/** The baseline {@code threat}: one ply of the engine's threat scoring, attack plus defence. */
public final class ThreatStrategy implements Strategy {
  // The search narrows its moves to the defences, so the scores alone do not insist on one.
  private static final int STOPS_OPEN_FOUR = 600;

  @Override
  public Move chooseMove(Position position, SearchContext context) {
    BoardView board = BoardView.of(position);
    Side own = position.toMove();
    return Requests.about(position, context)
        .bestCell(
            cell -> {
              boolean urgent = board.threatAt(cell, own.opponent()) == Threat.OPEN_FOUR;
              return board.moveScore(cell, own) + (urgent ? STOPS_OPEN_FOUR : 0);
            });
  }
}
