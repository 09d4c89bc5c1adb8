package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import dev.gomoku.ai.players.parameters.EngineParameters;
import dev.gomoku.ai.players.parameters.NameWithSettings;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a strategy's name such as {@code engine:threads=2,weights=run/generation-3.weights}. */
final class EngineSettings {
  private static final List<String> KEYS = ImmutableList.of("threads", "weights", "evaluator");

  private final Optional<Integer> threads;
  private final Optional<Weights> weights;
  private final Optional<TunableEvaluatorProvider> evaluator;
  private final List<StrategyParameter> ofEvaluator;

  private EngineSettings(NameWithSettings given, ClassLoader loader) {
    this.threads = given.setting("threads").map(EngineSettings::threads);
    this.weights = given.setting("weights").map(EngineSettings::weights);
    this.evaluator = given.setting("evaluator").map(name -> Evaluators.provider(name, loader));
    this.ofEvaluator =
        evaluator.map(TunableEvaluatorProvider::parameters).orElse(ImmutableList.of());
  }

  /** If the evaluator has parameters, a tuner varies those and leaves the search alone. */
  static TunableProvider parse(String name, NameWithSettings given, ClassLoader loader) {
    NameWithSettings numbers = given.without(KEYS);
    List<StrategyParameter> search = EngineParameters.DECLARED;
    EngineSettings settings = new EngineSettings(given, loader);
    List<StrategyParameter> accepted =
        ImmutableList.copyOf(Iterables.concat(settings.ofEvaluator, search));
    for (String key : numbers.settings().keySet()) {
      if (accepted.stream().noneMatch(one -> one.name().equals(key))) {
        throw noSetting(key + "=" + numbers.settings().get(key), accepted);
      }
    }
    return new NamedTunable(
        name,
        numbers,
        accepted,
        settings.ofEvaluator.isEmpty() ? search : settings.ofEvaluator,
        settings::newEngine);
  }

  static IllegalArgumentException noSetting(String setting, List<StrategyParameter> parameters) {
    return new IllegalArgumentException(
        "the engine has no setting '"
            + setting
            + "': use threads=N, weights=FILE, evaluator=NAME, parameters=FILE, or a number for "
            + parameters.stream().map(StrategyParameter::name).collect(Collectors.joining(", ")));
  }

  private Engine newEngine(Map<String, Double> values) {
    Engine.Builder builder =
        Engine.builder().parameters(valuesOf(EngineParameters.DECLARED, values));
    threads.ifPresent(builder::threads);
    weights.ifPresent(builder::weights);
    evaluator.ifPresent(
        provider -> builder.evaluator(() -> provider.newEvaluator(valuesOf(ofEvaluator, values))));
    return builder.build();
  }

  private static Map<String, Double> valuesOf(
      List<StrategyParameter> parameters, Map<String, Double> values) {
    return ImmutableMap.copyOf(
        Maps.filterKeys(
            values, key -> parameters.stream().anyMatch(one -> one.name().equals(key))));
  }

  private static int threads(String text) {
    Integer threads = Ints.tryParse(text.trim());
    checkArgument(threads != null, "the engine's threads need a whole number, not '%s'", text);
    // Refuses a bad number now, and not in the first game.
    Engine.builder().threads(threads);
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
