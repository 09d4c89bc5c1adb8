package dev.gomoku.benchmarks;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Arrays;

/** Scores every position of the stored games that is not over, and returns the sum. */
final class ScoredReplay {
  private final Turn[] turns = Turn.load(Rules.freestyle());
  private final Position start = turns[0].before();
  final ThreatBoard board = new ThreatBoard(start, start.size().area());
  private final int[] cells =
      Arrays.stream(turns).mapToInt(turn -> board.grid().indexOf(turn.cell())).toArray();
  private final Position[] positions =
      Arrays.stream(turns).map(turn -> turn.before().play(turn.cell())).toArray(Position[]::new);

  Evaluation newNetwork() {
    Rules rules = start.rules();
    return BuiltInWeights.closestTo(rules).orElseThrow().packFor(rules).apply(board);
  }

  long moveByMove(Evaluation evaluation) {
    board.load(start);
    evaluation.reset();
    long sum = 0;
    int made = 0;
    for (int i = 0; i < cells.length; i++) {
      if (!positions[i].isOver()) {
        board.make(cells[i]);
        evaluation.made(cells[i]);
        made++;
        sum += evaluation.score();
      }
      if (i + 1 == cells.length || turns[i + 1].startsGame()) {
        for (; made > 0; made--) {
          int cell = board.lastMove();
          board.undo();
          evaluation.undone(cell);
        }
      }
    }
    return sum;
  }

  long fromScratch(Evaluation evaluation) {
    long sum = 0;
    for (Position position : positions) {
      if (!position.isOver()) {
        board.load(position);
        evaluation.reset();
        sum += evaluation.score();
      }
    }
    return sum;
  }
}
