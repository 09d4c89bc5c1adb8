package dev.gomoku.arena.tune;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.arena.storage.RunKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a resumed tuning may not change, with the parameters as it began. */
final class TuningIdentity {
  private TuningIdentity() {}

  static RunIdentity of(TunerSettings settings, Path folder) throws IOException {
    ObjectNode described =
        RunIdentity.settingsOf(
            settings.provider.name(),
            settings.rules,
            settings.size,
            settings.limits,
            settings.seed);
    ArrayNode declared = described.putArray("parameters");
    for (StrategyParameter one : settings.parameters) {
      declared
          .addObject()
          .put("name", one.name())
          .put("defaultValue", one.defaultValue())
          .put("min", one.min())
          .put("max", one.max());
    }
    return new RunIdentity(
        RunKind.TUNING,
        described,
        settings.source.fingerprints(settings.rules, settings.size, folder));
  }

  /**
   * Returns the stored parameters if the strategy still has them, and else the declared ones. A
   * default only says where a shard starts, so new defaults do not end a tuning. Nor do the
   * parameters that a release adds to the engine: they keep their defaults.
   */
  static List<StrategyParameter> parametersToTune(Path folder, TunerSettings settings)
      throws IOException {
    Optional<RunIdentity> identity = RunFolder.identityIn(folder, RunKind.TUNING);
    if (identity.isEmpty() || RunKind.TUNING.partsIn(folder).isEmpty()) {
      return settings.parameters;
    }
    List<StrategyParameter> stored = parametersOf(identity.get(), folder);
    List<StrategyParameter> declared = rangesOf(settings.parameters);
    boolean fits =
        TunerSettings.isNamed(settings.provider)
            ? declared.containsAll(rangesOf(stored))
            : declared.equals(rangesOf(stored));
    return fits ? stored : settings.parameters;
  }

  private static List<StrategyParameter> rangesOf(List<StrategyParameter> parameters) {
    return parameters.stream()
        .map(one -> new StrategyParameter(one.name(), one.min(), one.min(), one.max()))
        .toList();
  }

  static List<StrategyParameter> parametersOf(RunIdentity identity, Path folder)
      throws IOException {
    List<StrategyParameter> parameters = new ArrayList<>();
    try {
      for (JsonNode one : identity.settings().path("parameters")) {
        parameters.add(
            new StrategyParameter(
                one.path("name").asText(),
                one.path("defaultValue").asDouble(Double.NaN),
                one.path("min").asDouble(Double.NaN),
                one.path("max").asDouble(Double.NaN)));
      }
      checkArgument(!parameters.isEmpty(), "it has no parameters");
    } catch (IllegalArgumentException e) {
      throw new IOException(
          RunKind.TUNING.identityFileIn(folder) + " is damaged, or not ours: " + e.getMessage(), e);
    }
    return parameters;
  }
}
