package dev.gomoku.ai.players.searching;

import dev.gomoku.ai.Line;
import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.search.ProofWalk;
import dev.gomoku.ai.engine.search.RootMove;
import dev.gomoku.ai.engine.search.SearchWorker;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A search's line ends where the result is plain to the engine. A player wants to see the five. */
final class ForcedLines {
  private ForcedLines() {}

  /** Returns a won or lost line up to the five, or as far as the budget lets it be followed. */
  static Line playOut(SearchWorker worker, Position start, Line line, Budget budget) {
    Side winner = line.score().isWin() ? start.toMove() : start.toMove().opponent();
    List<Move> moves = new ArrayList<>(List.of(line.move()));
    Position position = start.play(line.move());
    int pliesLeft = line.score().plies().orElse(0) - 1;
    while (!position.isOver() && pliesLeft > 0) {
      ProofWalk walk = worker.startWalk(position, budget);
      Optional<RootMove> step =
          position.toMove() == winner ? walk.findWin(pliesLeft) : walk.findDefence(pliesLeft);
      if (!step.isPresent()) {
        break;
      }
      Move move = Grid.of(start.size()).cellAt(step.get().line()[0]);
      moves.add(move);
      position = position.play(move);
      pliesLeft = ScoreScale.WIN - Math.abs(step.get().score()) - 1;
    }
    return position.isOver() || moves.size() > line.moves().size()
        ? Line.of(moves, line.score())
        : line;
  }
}
