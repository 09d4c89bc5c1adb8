package dev.gomoku.ai.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.network.BuiltInWeights;
import dev.gomoku.ai.network.Inference;
import dev.gomoku.ai.network.Network;
import dev.gomoku.ai.network.Parameters;
import dev.gomoku.ai.threat.Fights;
import dev.gomoku.ai.threat.Patterns;
import dev.gomoku.ai.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Holds the search's packed network, and the fitter's model and gradients, to the plain one. */
class NetworkTest {
  private static final int PLIES = 24;
  private static final int RANKS_PER_LOG_ODDS = 32;
  private static final double ROUNDING_POINTS = 12;
  private static final double ROUNDING_RANKS = 4;

  @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
  void thePackedNetworkAgreesThroughMakeAndUndo(@ForAll long seed) {
    Random random = new Random(seed);
    BoardSize size = new BoardSize(3 + random.nextInt(24), 3 + random.nextInt(24));
    Position position = Fights.position(Fights.rules(random), size, random);
    ThreatBoard board = new ThreatBoard(position, PLIES);
    Parameters parameters =
        BuiltInWeights.closestTo(position.rules())
            .filter(unused -> random.nextBoolean())
            .orElseGet(() -> PlainNetwork.anyParameters(random));
    Network network = new Network(parameters, position.rules());
    PlainNetwork plain = new PlainNetwork(parameters, board);
    Inference packed = new Inference(network, board);
    packed.reset();
    int made = 0;
    for (int step = 0; step < PLIES; step++) {
      if (made > 0 && (board.emptyCount() == 1 || random.nextInt(3) == 0)) {
        int cell = board.lastMove();
        board.undo();
        packed.undone(cell);
        made--;
      } else if (board.emptyCount() > 1) {
        int cell = anyEmptyCell(board, random);
        board.make(cell);
        packed.made(cell);
        made++;
      }
      // Steps without a question leave work undone, which a later one has to catch up on.
      switch (random.nextInt(3)) {
        case 0 -> checkScore(packed, plain, network, board);
        case 1 -> checkRanks(packed, plain, board);
        default -> {}
      }
    }
  }

  private static void checkScore(
      Inference packed, PlainNetwork plain, Network network, ThreatBoard board) {
    Inference fresh = new Inference(network, board);
    fresh.reset();
    assertThat(packed.score()).isEqualTo(fresh.score());
    assertThat((double) packed.score())
        .isCloseTo(plain.value() * Network.POINTS_PER_LOG_ODDS, within(ROUNDING_POINTS));
  }

  private static void checkRanks(Inference packed, PlainNetwork plain, ThreatBoard board) {
    int[] cells = emptyCells(board);
    int[] ranks = new int[cells.length];
    packed.rank(cells, cells.length, ranks);
    for (int i = 0; i < cells.length; i++) {
      double exact = plain.policy(cells[i]) * RANKS_PER_LOG_ODDS;
      assertThat((double) ranks[i])
          .isCloseTo(exact, within(ROUNDING_RANKS + Math.abs(exact) / 200));
    }
  }

  @Property(tries = 6, seed = "2", shrinking = ShrinkingMode.OFF)
  void theModelsGradientIsTheSlopeOfThePlainNetwork(@ForAll long seed) {
    Random random = new Random(seed);
    Rules rules = Fights.rules(random);
    ThreatBoard board = new ThreatBoard(Position.start(rules, new BoardSize(7, 6)), PLIES);
    Parameters parameters = PlainNetwork.anyParameters(random);
    PlainNetwork plain = new PlainNetwork(parameters, board);
    int[] game = random.ints(0, board.grid().area()).distinct().limit(12).toArray();

    Model model = new Model(parameters, board);
    model.start();
    for (int cell : game) {
      assertThat((double) model.value()).isCloseTo(plain.value(), within(1e-3));
      assertThat((double) model.policy(cell)).isCloseTo(plain.policy(cell), within(1e-3));
      float[] policyErrors = new float[board.grid().area()];
      policyErrors[cell] = 1;
      model.backward(1, policyErrors);
      board.make(cell);
      model.made(cell);
    }
    model.finish();
    takeBack(board, game);

    List<float[]> slopes = model.gradient().rows();
    List<float[]> rows = parameters.rows();
    // The shapes and the heads of one side, and a sample of the many views.
    int firstShape = rows.indexOf(parameters.shapes[random.nextInt(Side.values().length)][0]);
    for (int row = firstShape - Patterns.VIEWS;
        row < firstShape + 50;
        row += row < firstShape ? 15 : 1) {
      int at = indexOfLargest(slopes.get(row));
      assertThat((double) slopes.get(row)[at])
          .as("row %s", row)
          .isCloseTo(slope(rows.get(row), at, plain, board, game), within(0.05));
    }
  }

  private static double slope(
      float[] row, int at, PlainNetwork plain, ThreatBoard board, int[] game) {
    float held = row[at];
    float above = held + 1e-6f;
    row[at] = above;
    double rise = total(plain, board, game);
    row[at] = held;
    return (rise - total(plain, board, game)) / (above - held);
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

  private static int anyEmptyCell(ThreatBoard board, Random random) {
    int[] cells = emptyCells(board);
    return cells[random.nextInt(cells.length)];
  }

  private static int[] emptyCells(ThreatBoard board) {
    return IntStream.range(0, board.grid().area()).filter(board::isEmpty).toArray();
  }
}
