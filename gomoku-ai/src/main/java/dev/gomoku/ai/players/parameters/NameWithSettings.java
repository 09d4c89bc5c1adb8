package dev.gomoku.ai.players.parameters;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import dev.gomoku.ai.StrategyParameter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A strategy's or an evaluator's name, taken apart. The whole of it looks like {@code
 * engine:threads=2,razor-margin=80,parameters=FILE}.
 *
 * @param settings in their order, without the file of parameters
 */
public record NameWithSettings(
    String base, Map<String, String> settings, Optional<String> parameterFile) {
  private static final Pattern WITH_FILE = Pattern.compile("(?is)(.+?)[:,] *parameters=(.*)");
  private static final Pattern WITH_SETTINGS = Pattern.compile("(?s)(.+?):([^:,=]*=.*)");
  private static final Pattern OF_WORDS = Pattern.compile("(?i)weights|evaluator|network");
  private static final Pattern COMMA = Pattern.compile(",");
  // A file's name may hold other commas, as in run=4,overline=no-win/generation-3.weights.
  private static final Pattern AFTER_WORDS =
      Pattern.compile(
          "(?i)[,:](?= *(?:(?:threads|weights|evaluator|network)=|[a-z][\\w-]* *= *[-+.\\d]+(?:e[-+]?\\d+)? *(?:,|$)))");

  /**
   * Takes a name apart.
   *
   * @throws IllegalArgumentException if a setting has no value, or is given twice
   */
  public static NameWithSettings parse(String name) {
    Matcher withFile = WITH_FILE.matcher(name);
    Optional<String> file =
        withFile.matches() ? Optional.of(requireNonNull(withFile.group(2))) : Optional.empty();
    String rest = file.isPresent() ? requireNonNull(withFile.group(1)) : name;
    Matcher parts = WITH_SETTINGS.matcher(rest);
    return parts.matches()
        ? new NameWithSettings(
            requireNonNull(parts.group(1)), settingsIn(requireNonNull(parts.group(2))), file)
        : new NameWithSettings(rest, ImmutableMap.of(), file);
  }

  private static Map<String, String> settingsIn(String text) {
    Map<String, String> settings = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    for (int start = 0; start <= text.length(); ) {
      int sign = text.indexOf('=', start);
      String key = text.substring(start, sign < 0 ? text.length() : sign).trim();
      checkArgument(
          sign >= 0 && !key.isEmpty() && key.indexOf(',') < 0,
          "'%s' is not a list of settings such as margin=2.5,noise=0",
          text);
      boolean words = OF_WORDS.matcher(key).matches();
      Matcher next = (words ? AFTER_WORDS : COMMA).matcher(text);
      int end = next.find(sign) ? next.start() : text.length();
      checkArgument(seen.add(words ? Ascii.toLowerCase(key) : key), "%s is given twice", key);
      settings.put(key, text.substring(sign + 1, end));
      start = end + 1;
    }
    return ImmutableMap.copyOf(settings);
  }

  /** Tells whether there is nothing but the base. */
  public boolean isPlain() {
    return settings.isEmpty() && !parameterFile.isPresent();
  }

  /** Returns a built-in strategy's own setting, whose key may be in any letter case. */
  public Optional<String> setting(String key) {
    return settings.entrySet().stream()
        .filter(one -> Ascii.equalsIgnoreCase(one.getKey(), key))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** Returns this name without some settings that are no parameters. */
  public NameWithSettings without(List<String> keys) {
    return new NameWithSettings(
        base,
        Maps.filterKeys(settings, key -> !keys.contains(Ascii.toLowerCase(key))),
        parameterFile);
  }

  /**
   * Returns a value for every parameter: the one in the name, or in the file, or its default.
   *
   * @throws IllegalArgumentException if a value is unknown or out of range, or the file is bad
   */
  public Map<String, Double> values(List<StrategyParameter> parameters) {
    checkArgument(isPlain() || !parameters.isEmpty(), "%s has no parameters", base);
    Map<String, Double> given = new LinkedHashMap<>();
    parameterFile.ifPresent(file -> given.putAll(read(file, parameters)));
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      Double value = Doubles.tryParse(setting.getValue().trim());
      checkArgument(
          value != null,
          "%s needs a number such as 2.5, not '%s'",
          setting.getKey(),
          setting.getValue());
      given.put(setting.getKey(), value);
    }
    return ParameterValues.complete(parameters, given);
  }

  private static Map<String, Double> read(String name, List<StrategyParameter> parameters) {
    Path file = Paths.get(name);
    checkArgument(
        Files.isRegularFile(file),
        "parameters= needs a file and must come last, but there is no file '%s'",
        name);
    try {
      return ParameterValues.complete(parameters, ParameterFile.read(file));
    } catch (IOException e) {
      throw new IllegalArgumentException(file + " cannot be read", e);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }
}
