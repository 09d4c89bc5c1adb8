package dev.gomoku.ai.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.kernel.KernelChoice;
import dev.gomoku.ai.engine.kernel.Widths;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.PlainEvaluation;
import dev.gomoku.ai.engine.network.RandomSearchPath;
import dev.gomoku.ai.engine.network.Regions;
import dev.gomoku.ai.engine.network.Steps;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Holds the search's packed network, and the fitter's model and gradients, to the plain one. */
class NetworkTest {
  private static final double ROUNDING_POINTS = 2;
  private static final double ROUNDING_RANKS = 4;
  private static final int PLIES = 10;

  @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF)
  void thePackedNetworkAgreesThroughMakeAndUndo(@ForAll long seed) {
    Random random = new Random(seed);
    RandomSearchPath path = new RandomSearchPath(random);
    Parameters parameters =
        random.nextBoolean()
            ? builtIn()
            : PlainEvaluation.randomised(new Parameters(), 0.2f, random);

    path.holdToPlain(
        parameters, new PlainNetwork(parameters, path.board), ROUNDING_POINTS, ROUNDING_RANKS);
  }

  private static Parameters builtIn() {
    return (Parameters) BuiltInWeights.closestTo(Rules.freestyle()).orElseThrow();
  }

  @Test
  void aPositionHasTheSameScoreOnALargerBoard() {
    assertThat(scoreOn(20, "h8 i9 h9 g7")).isEqualTo(scoreOn(25, "h8 i9 h9 g7"));
  }

  @Test
  void aPositionHasTheSameScoreWhenItIsTurned() {
    assertThat(scoreOn(15, "c3 d5 e4 b2 f9"))
        .isEqualTo(scoreOn(15, "m3 k4 l5 n2 g6"))
        .isNotEqualTo(scoreOn(15, "f6 g8 h7 e5 i12"));
  }

  private static int scoreOn(int side, String moves) {
    Position position =
        Game.start(Rules.freestyle(), BoardSize.square(side)).play(moves).position();
    Evaluation network = builtIn().packFor(position.rules()).apply(new ThreatBoard(position, 0));
    network.reset();
    return network.score();
  }

  @Test
  void noRegionOfAnyBoardIsTooLargeForItsLanes() {
    float mostSteps =
        (Grid.DIRECTIONS * Steps.LARGEST_LINE + Regions.MOST_KNIGHTS * Steps.LARGEST_KNIGHT)
            * Steps.PER_CHANNEL;
    for (int side = 3; side <= 26; side++) {
      Regions regions = Regions.of(BoardSize.square(side));
      int[] cells = new int[regions.count()];
      IntStream.range(0, side * side).forEach(cell -> cells[regions.regionOf(cell)]++);

      assertThat(Ints.min(cells)).isPositive();
      assertThat(Ints.max(cells) * mostSteps).isLessThan(1 << Short.SIZE);
    }
  }

  @Property(tries = 5, seed = "2", shrinking = ShrinkingMode.OFF)
  void theModelsGradientIsTheSlopeOfThePlainNetwork(@ForAll long seed) {
    Random random = new Random(seed);
    Rules rules = RandomPositions.rules(random);
    ThreatBoard board = new ThreatBoard(Position.start(rules, new BoardSize(7, 6)), PLIES);
    Parameters parameters = inWholeSteps(random);
    PlainNetwork plain = new PlainNetwork(parameters, board);
    plain.rounds = false;
    int[] game = random.ints(0, board.grid().area()).distinct().limit(PLIES).toArray();

    List<float[]> slopes = gradient(parameters, plain, board, game).rows();

    List<float[]> rows = parameters.rows();
    for (int row = 0; row < rows.size(); row++) {
      int at = indexOfLargest(slopes.get(row));
      float found = slopes.get(row)[at];
      // A channel that is exactly zero passes no gradient, as on a step downwards.
      assertThat((double) found)
          .as("row %s", row)
          .isCloseTo(
              slopeBelow(rows.get(row), at, plain, board, game),
              within(0.02 + Math.abs(found) / 100));
    }
  }

  /** Numbers that neither rounding nor a bound changes. */
  private static Parameters inWholeSteps(Random random) {
    Parameters parameters = PlainEvaluation.randomised(new Parameters(), 0.3f, random);
    for (float[] row : parameters.rows()) {
      for (int i = 0; i < row.length; i++) {
        row[i] = Steps.nearest(row[i] * Steps.PER_CHANNEL) / Steps.PER_CHANNEL;
      }
    }
    // The lines with no stone in view, which come first, and the regions' biases are at most zero.
    Arrays.fill(parameters.lineParts, 0, 15 * Widths.CHANNELS, -1f / Steps.PER_CHANNEL);
    for (Parameters.Heads heads : parameters.heads) {
      Arrays.fill(heads.region.biases, -0.01f);
    }
    return parameters;
  }

  private static Parameters gradient(
      Parameters parameters, PlainNetwork plain, ThreatBoard board, int[] game) {
    Snapshot snapshot = new Snapshot(parameters, board.rules(), KernelChoice.family());
    Slopes slopes = new Slopes(snapshot);
    Model model = new Model(snapshot, slopes, board);
    model.start();
    for (int cell : game) {
      float[] logOdds = new float[1];
      assertThat((double) model.value()).isCloseTo(plain.value(), within(1e-3));
      model.policy(new int[] {cell}, 1, logOdds);
      assertThat((double) logOdds[0]).isCloseTo(plain.policy(cell), within(1e-3));
      model.backward(1, new int[] {cell}, new float[] {1}, 1);
      board.make(cell);
      model.made(cell);
    }
    model.finish();
    takeBack(board, game);
    Parameters gradient = new Parameters();
    slopes.drainInto(gradient, snapshot);
    return gradient;
  }

  private static double slopeBelow(
      float[] row, int at, PlainNetwork plain, ThreatBoard board, int[] game) {
    float held = row[at];
    float below = held - 1f / (1 << 20);
    row[at] = below;
    double before = total(plain, board, game);
    row[at] = held;
    return (total(plain, board, game) - before) / (held - below);
  }

  private static double total(PlainNetwork plain, ThreatBoard board, int[] game) {
    double total = 0;
    for (int cell : game) {
      total += plain.value() + plain.policy(cell);
      board.make(cell);
    }
    takeBack(board, game);
    return total;
  }

  private static void takeBack(ThreatBoard board, int[] game) {
    for (int left = game.length; left > 0; left--) {
      board.undo();
    }
  }

  private static int indexOfLargest(float[] row) {
    int largest = 0;
    for (int i = 1; i < row.length; i++) {
      largest = Math.abs(row[i]) > Math.abs(row[largest]) ? i : largest;
    }
    return largest;
  }
}
