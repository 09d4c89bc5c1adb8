package dev.gomoku.ai.engine.weights;

import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The weights in the jar. */
public final class BuiltInWeights {
  private static final int FITTED_RUN_LENGTH = 5;

  // Absolute, as an Android build may move this class to another package.
  private static final String FOLDER = "/dev/gomoku/ai/network/";

  /** Shared by every engine and solver that has no weights of its own. */
  public static final NetworkCache NETWORKS = new NetworkCache(BuiltInWeights::closestTo);

  private BuiltInWeights() {}

  /** Returns a new copy of the numbers that were fitted to the most similar rules, if any. */
  public static Optional<Coefficients> closestTo(Rules rules) {
    return rules.runLength() == FITTED_RUN_LENGTH
        ? Optional.of(read(nameFor(rules) + ".weights"))
        : Optional.empty();
  }

  private static String nameFor(Rules rules) {
    if (rules.blockedEnds()) {
      return "caro";
    }
    if (!rules.forbidden(Side.BLACK).contains(Foul.DOUBLE_THREE)) {
      return rules.overline(Side.WHITE) == Overline.WINS ? "freestyle" : "standard";
    }
    return rules.forbidden(Side.WHITE).contains(Foul.DOUBLE_THREE) ? "omok" : "renju";
  }

  private static Coefficients read(String name) {
    try (InputStream file = BuiltInWeights.class.getResourceAsStream(FOLDER + name)) {
      if (file == null) {
        throw new IOException("the resource is missing");
      }
      return WeightsFile.read(file).coefficients();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the built-in " + name, e);
    }
  }
}
