package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.players.parameters.ParameterFile;
import dev.gomoku.ai.players.parameters.ParameterValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a strategy's name that ends in a file of values, as {@code mine:parameters=FILE} does. */
final class TunedName {
  private static final Pattern FORM = Pattern.compile("(?is)(.+?)[:,]parameters=(.*)");

  private TunedName() {}

  /** Returns a factory of the tuned strategy, or null if the name has another form. */
  static @Nullable Supplier<Strategy> resolve(
      String name, Function<String, TunableProvider> tunables) {
    Matcher parts = FORM.matcher(name);
    if (!parts.matches()) {
      return null;
    }
    TunableProvider provider = tunables.apply(requireNonNull(parts.group(1)));
    Map<String, Double> values = read(requireNonNull(parts.group(2)), provider);
    return () -> provider.newStrategy(values);
  }

  private static Map<String, Double> read(String name, TunableProvider provider) {
    Path file = Paths.get(name);
    checkArgument(
        Files.isRegularFile(file),
        "parameters= needs a file and must come last, but there is no file '%s'",
        name);
    try {
      return ParameterValues.complete(provider.parameters(), ParameterFile.read(file));
    } catch (IOException e) {
      throw new IllegalArgumentException(file + " cannot be read", e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }
}
