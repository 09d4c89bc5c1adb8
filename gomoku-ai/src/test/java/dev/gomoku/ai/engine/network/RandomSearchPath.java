package dev.gomoku.ai.engine.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Takes evaluations through random moves, passes and undos, as a search would, on any rules and
 * board.
 */
public final class RandomSearchPath {
  private static final int STEPS = 60;

  public final ThreatBoard board;
  private final Random random;

  public RandomSearchPath(Random random) {
    BoardSize size = new BoardSize(3 + random.nextInt(24), 3 + random.nextInt(24));
    this.board =
        new ThreatBoard(
            RandomPositions.position(RandomPositions.rules(random), size, random), STEPS);
    this.random = random;
  }

  /** Steps without a check leave work undone, which a later one has to catch up on. */
  public void follow(List<Evaluation> evaluations, Runnable checkScore, Runnable checkRanks) {
    evaluations.forEach(Evaluation::reset);
    int made = 0;
    for (int step = 0; step < STEPS; step++) {
      if (made > 0 && (board.emptyCount() == 1 || random.nextInt(3) == 0)) {
        int cell = board.lastMove();
        board.undo();
        evaluations.forEach(evaluation -> evaluation.undone(cell));
        made--;
      } else if (random.nextInt(12) == 0) {
        board.pass();
        evaluations.forEach(evaluation -> evaluation.made(Grid.NO_CELL));
        made++;
      } else if (board.emptyCount() > 1) {
        int cell = emptyCells()[random.nextInt(board.emptyCount())];
        board.make(cell);
        evaluations.forEach(evaluation -> evaluation.made(cell));
        made++;
      }
      switch (random.nextInt(5)) {
        case 0 -> checkScore.run();
        case 1 -> checkRanks.run();
        default -> {}
      }
    }
  }

  /** Holds a packed network to a fresh one of its kind, exactly, and to the plain one. */
  public void holdToPlain(
      Coefficients coefficients, PlainEvaluation plain, double points, double ranks) {
    Function<ThreatBoard, Evaluation> network = coefficients.packFor(board.rules());
    Evaluation packed = network.apply(board);
    follow(
        List.of(packed),
        () -> {
          Evaluation fresh = network.apply(board);
          fresh.reset();
          double exact = plain.value() * Coefficients.POINTS_PER_LOG_ODDS;
          assertThat(packed.score()).isEqualTo(fresh.score());
          assertThat((double) packed.score()).isCloseTo(exact, within(points));
        },
        () -> {
          int[] cells = emptyCells();
          int[] found = ranks(packed);
          for (int i = random.nextInt(cells.length); i < cells.length; i += 1 + cells.length / 8) {
            double exact = plain.policy(cells[i]) * Coefficients.RANKS_PER_LOG_ODDS;
            assertThat((double) found[i]).isCloseTo(exact, within(ranks + Math.abs(exact) / 200));
          }
        });
  }

  /** Ranks every empty cell. */
  public int[] ranks(Evaluation evaluation) {
    int[] ranks = new int[board.emptyCount()];
    evaluation.rank(emptyCells(), ranks.length, ranks);
    return ranks;
  }

  private int[] emptyCells() {
    return IntStream.range(0, board.grid().area()).filter(board::isEmpty).toArray();
  }
}
