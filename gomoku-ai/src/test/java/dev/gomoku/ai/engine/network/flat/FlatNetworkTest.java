package dev.gomoku.ai.engine.network.flat;

import dev.gomoku.ai.engine.network.PlainEvaluation;
import dev.gomoku.ai.engine.network.RandomSearchPath;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class FlatNetworkTest {
  private static final double ROUNDING_POINTS = 12;
  private static final double ROUNDING_RANKS = 4;

  @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
  void thePackedNetworkAgreesThroughMakeAndUndo(@ForAll long seed) {
    Random random = new Random(seed);
    RandomSearchPath path = new RandomSearchPath(random);
    FlatParameters parameters = PlainEvaluation.randomised(new FlatParameters(), 0.3f, random);

    path.holdToPlain(
        parameters, new PlainFlatNetwork(parameters, path.board), ROUNDING_POINTS, ROUNDING_RANKS);
  }
}
