package dev.gomoku.ai.engine.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the search's packed network to the plain one. */
class NetworkTest {
  private static final double ROUNDING_POINTS = 2;
  private static final double ROUNDING_RANKS = 4;

  @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
  void thePackedNetworkAgreesThroughMakeAndUndo(@ForAll long seed) {
    Random random = new Random(seed);
    RandomSearchPath path = new RandomSearchPath(random);
    Parameters parameters =
        random.nextBoolean()
            ? builtIn()
            : PlainEvaluation.randomised(
                new Parameters(PlainNetwork.anyShape(random)), 0.2f, random);

    path.holdToPlain(
        parameters, new PlainNetwork(parameters, path.board), ROUNDING_POINTS, ROUNDING_RANKS);
  }

  @Property(tries = 6, seed = "1", shrinking = ShrinkingMode.OFF)
  void thePackedDoubtAgreesToo(@ForAll long seed) {
    Random random = new Random(seed);
    RandomSearchPath path = new RandomSearchPath(random);
    Parameters parameters =
        PlainEvaluation.randomised(new Parameters(PlainNetwork.anyShape(random)), 0.2f, random);
    PlainNetwork plain = new PlainNetwork(parameters, path.board);
    Evaluation packed = parameters.packFor(path.board.rules()).apply(path.board);

    path.follow(
        List.of(packed),
        () -> {
          packed.score();
          double steps = plain.doubt() * Evaluation.STEPS_PER_LOG_DOUBT;
          assertThat((double) packed.doubt())
              .isCloseTo(
                  Doubles.constrainToRange(steps, -Evaluation.MOST_DOUBT, Evaluation.MOST_DOUBT),
                  within(1.5));
        },
        () -> path.ranks(packed));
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

  @ParameterizedTest
  @ValueSource(strings = {"leaps=", "leaps=1x2", "leaps=1x2+1x3", "leaps=1x2+1x3+2x3"})
  void noRegionOfAnyBoardIsTooLargeForItsLanes(String text) {
    NetworkShape shape = NetworkShape.parse(text);
    List<Leap> leaps = shape.leaps();
    float mostSteps =
        (Grid.DIRECTIONS * Steps.LARGEST_LINE
                + Leap.DIRECTIONS * leaps.size() * shape.largestLeap())
            * Steps.PER_CHANNEL;
    for (int side = 3; side <= 26; side++) {
      Regions regions = Regions.of(BoardSize.square(side));
      int[] cells = new int[regions.count()];
      IntStream.range(0, side * side).forEach(cell -> cells[regions.regionOf(cell)]++);

      assertThat(Ints.min(cells)).isPositive();
      assertThat(Ints.max(cells) * mostSteps).isLessThan(1 << Short.SIZE);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "channels=48 | channels must be a multiple of 32 up to 96, not 48",
        "width=3 | a network has no 'width'",
        "hidden | not a name and a value",
        "hidden=many | needs a whole number",
        "leaps=2x2 | a leap is AxB",
        "leaps=1x2+1x2 | all different"
      })
  void aShapeThatCannotRunIsRefused(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> NetworkShape.parse(text))
        .withMessageContaining(cause);
  }

  @Test
  void aFileStatesItsShape() throws IOException {
    Parameters written =
        PlainEvaluation.randomised(
            new Parameters(NetworkShape.parse("Channels = 64, leaps=1x3+1x2")), 1, new Random(1));
    byte[] file = new WeightsFile(Rules.renju(), written).toBytes();
    Parameters read = (Parameters) WeightsFile.read(new ByteArrayInputStream(file)).coefficients();

    assertThat(read.shape).isEqualTo(written.shape);
    assertThat(read.rows()).containsExactlyElementsOf(written.rows());
  }
}
