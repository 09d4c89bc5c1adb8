package dev.gomoku.ai.engine.weights;

import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The weights in the jar. A browser has no jar, so there they are fetched and supplied. */
public final class BuiltInWeights {
  private static final int FITTED_RUN_LENGTH = 5;

  // Absolute, as an Android build may move this class to another package.
  private static final String FOLDER = "/dev/gomoku/ai/network/";

  /** Shared by every engine and solver that has no weights of its own. */
  public static final NetworkCache NETWORKS = new NetworkCache(BuiltInWeights::closestTo);

  private static final Map<String, byte[]> SUPPLIED = new ConcurrentHashMap<>();

  private BuiltInWeights() {}

  /** Returns the name of the file that these rules need, if they have a network. */
  public static Optional<String> fileFor(Rules rules) {
    return rules.runLength() == FITTED_RUN_LENGTH
        ? Optional.of(nameFor(rules) + ".weights")
        : Optional.empty();
  }

  /** Takes the content of a file, which is then not looked for among the resources. */
  public static void supply(String file, byte[] content) {
    SUPPLIED.put(file, content);
  }

  /** Returns a new copy of the numbers that were fitted to the most similar rules, if any. */
  public static Optional<Coefficients> closestTo(Rules rules) {
    return fileFor(rules).map(BuiltInWeights::read);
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
    byte[] supplied = SUPPLIED.get(name);
    try (InputStream file =
        supplied != null
            ? new ByteArrayInputStream(supplied)
            : BuiltInWeights.class.getResourceAsStream(FOLDER + name)) {
      if (file == null) {
        throw new IOException("the resource is missing");
      }
      return WeightsFile.read(file).coefficients();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the built-in " + name, e);
    }
  }
}
