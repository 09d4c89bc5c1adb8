package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a strategy's name such as {@code engine:threads=2,weights=run/generation-3.weights}. */
final class EngineSettings {
  private static final String PREFIX = "engine:";

  // A file's name may hold other commas, as in run=4,overline=no-win/generation-3.weights.
  private static final Splitter SETTINGS =
      Splitter.onPattern("(?i),(?=(threads|weights|evaluator)=)");

  private EngineSettings() {}

  static boolean areIn(String name) {
    return Ascii.toLowerCase(name).startsWith(PREFIX);
  }

  static Engine.Builder parse(String name, ClassLoader loader) {
    Engine.Builder builder = Engine.builder();
    Set<String> given = new HashSet<>();
    for (String setting : SETTINGS.split(name.substring(PREFIX.length()))) {
      List<String> parts = Splitter.on('=').limit(2).splitToList(setting);
      String key = parts.size() == 2 ? Ascii.toLowerCase(parts.get(0)) : "";
      checkArgument(given.add(key), "the engine's %s are given twice", key);
      switch (key) {
        case "threads" -> builder.threads(threads(parts.get(1)));
        case "weights" -> builder.weights(weights(parts.get(1)));
        case "evaluator" -> builder.evaluator(Evaluators.named(parts.get(1), loader));
        default ->
            throw new IllegalArgumentException(
                "the engine has no setting '"
                    + setting
                    + "': use threads=N, weights=FILE, evaluator=NAME or parameters=FILE");
      }
    }
    return builder;
  }

  private static int threads(String text) {
    Integer threads = Ints.tryParse(text);
    checkArgument(threads != null, "the engine's threads need a whole number, not '%s'", text);
    return threads;
  }

  private static Weights weights(String file) {
    checkArgument(!file.isEmpty(), "the engine's weights need a file, or none");
    try {
      return file.equals("none") ? Weights.none() : Weights.read(Paths.get(file));
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
