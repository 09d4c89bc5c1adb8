package dev.gomoku.arena.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.PlainEvaluation;
import dev.gomoku.ai.engine.network.PlainNetwork;
import dev.gomoku.ai.engine.network.Steps;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Holds the fit's model and its gradients to the plain network. */
class GradientTest {
  private static final int PLIES = 10;

  @Test
  void aGrownNetworkStartsOutAsTheSmallerOne() {
    Random random = new Random(1);
    Parameters small = PlainEvaluation.randomised(new Parameters(NetworkShape.USUAL), 0.2f, random);
    NetworkShape larger =
        NetworkShape.parse(
            "channels=64,region-units=32,hidden=48,second-hidden=32,leaps=2x3+1x3+1x2");
    ThreatBoard board =
        new ThreatBoard(Game.start(Rules.renju()).play("h8 i9 j7 g9 h10").position(), 0);
    PlainNetwork before = new PlainNetwork(small, board);
    PlainNetwork after = new PlainNetwork(GrownParameters.of(small, larger, random), board);

    assertThat(after.value()).isCloseTo(before.value(), within(1e-9));
    assertThat(after.doubt()).isCloseTo(before.doubt(), within(1e-9));
    assertThat(after.policy(113)).isCloseTo(before.policy(113), within(1e-9));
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
    List<float[]> others = parameters.rowsWithoutDoubt();
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length == 0) {
        continue;
      }
      // The doubt's gradient stays in its own layer.
      IntToDoubleFunction output =
          others.contains(rows.get(row))
              ? cell -> plain.value() + plain.policy(cell)
              : cell -> plain.doubt();
      int at = indexOfLargest(slopes.get(row));
      float found = slopes.get(row)[at];
      // A channel that is exactly zero passes no gradient, as on a step downwards.
      assertThat((double) found)
          .as("row %s", row)
          .isCloseTo(
              slopeBelow(rows.get(row), at, () -> total(output, board, game)),
              within(0.02 + Math.abs(found) / 100));
    }
  }

  /** Numbers that neither rounding nor a bound changes. */
  private static Parameters inWholeSteps(Random random) {
    NetworkShape shape = PlainNetwork.anyShape(random);
    Parameters parameters = PlainEvaluation.randomised(new Parameters(shape), 0.24f, random);
    for (float[] row : parameters.rows()) {
      for (int i = 0; i < row.length; i++) {
        row[i] = Steps.nearest(row[i] * Steps.PER_CHANNEL) / Steps.PER_CHANNEL;
      }
    }
    // The lines with no stone in view, which come first, and the regions' biases are at most zero.
    Arrays.fill(parameters.lineParts, 0, 15 * shape.channels(), -1f / Steps.PER_CHANNEL);
    for (Parameters.Heads heads : parameters.heads) {
      Arrays.fill(heads.region.biases, -0.01f);
    }
    return parameters;
  }

  private static Parameters gradient(
      Parameters parameters, PlainNetwork plain, ThreatBoard board, int[] game) {
    Snapshot snapshot =
        new Snapshot(parameters, board.rules(), new FitMachinery(KernelFamily.SCALAR));
    Slopes slopes = new Slopes(snapshot);
    Model model = new Model(snapshot, slopes, board);
    model.start();
    for (int cell : game) {
      float[] logOdds = new float[1];
      assertThat((double) model.value()).isCloseTo(plain.value(), within(1e-3));
      model.policy(new int[] {cell}, 1, logOdds);
      assertThat((double) logOdds[0]).isCloseTo(plain.policy(cell), within(1e-3));
      assertThat((double) model.doubt()).isCloseTo(plain.doubt(), within(1e-3));
      model.backwardDoubt(1);
      model.backward(1, new int[] {cell}, new float[] {1}, 1);
      board.make(cell);
      model.made(cell);
    }
    model.finish();
    takeBack(board, game);
    Parameters gradient = new Parameters(parameters.shape);
    slopes.drainInto(gradient, snapshot);
    return gradient;
  }

  private static double slopeBelow(float[] row, int at, DoubleSupplier total) {
    double now = total.getAsDouble();
    float held = row[at];
    float below = held - 1f / (1 << 20);
    row[at] = below;
    double before = total.getAsDouble();
    row[at] = held;
    return (now - before) / (held - below);
  }

  private static double total(IntToDoubleFunction output, ThreatBoard board, int[] game) {
    double total = 0;
    for (int cell : game) {
      total += output.applyAsDouble(cell);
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
