package dev.gomoku.arena.tune;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Doubles;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.ai.players.parameters.ParameterFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.storage.FolderIdentity;
import dev.gomoku.arena.storage.RunLock;
import dev.gomoku.core.support.AtomicFile;
import dev.gomoku.core.support.TemporaryFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files of one tuning: its settings, where each shard stands, and the tuned values. */
record TuningFolder(Path path) {
  private static final int VERSION = 1;
  private static final String VALUES = "tuned.properties";
  private static final MathContext DIGITS = new MathContext(5);
  private static final ObjectMapper JSON = new ObjectMapper();

  private FolderIdentity identity() {
    return new FolderIdentity(path.resolve("tuning.json"), "tuning", VERSION);
  }

  /** Makes the folder that of a tuning, or checks that it is, and locks the shard. */
  RunLock claim(TunerSettings settings) throws IOException {
    RunLock lock =
        settings.shard.count() == 1
            ? RunLock.onFolder(path)
            : RunLock.onShard(path, settings.shard);
    try {
      if (!Files.exists(identity().file()) && Files.exists(path.resolve(VALUES))) {
        throw new IOException(
            path.resolve(VALUES) + " is of no tuning in this folder: use another folder");
      }
      ObjectNode described =
          identity()
              .describe(
                  settings.provider.name(),
                  settings.rules,
                  settings.size,
                  settings.limits,
                  settings.seed);
      ArrayNode declared = described.putArray("parameters");
      for (StrategyParameter one : asBegunWith(settings.parameters)) {
        declared
            .addObject()
            .put("name", one.name())
            .put("defaultValue", one.defaultValue())
            .put("min", one.min())
            .put("max", one.max());
      }
      identity().establish(described);
      TemporaryFiles.removeLeftovers(path);
      AtomicFile.checkFolderWritable(path, 1);
      return lock;
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /** A default only says where a shard starts, so a strategy's new ones do not end its tuning. */
  private List<StrategyParameter> asBegunWith(List<StrategyParameter> declared) throws IOException {
    List<StrategyParameter> stored =
        Files.exists(identity().file()) ? storedParameters() : declared;
    return rangesOf(stored).equals(rangesOf(declared)) ? stored : declared;
  }

  private static List<StrategyParameter> rangesOf(List<StrategyParameter> parameters) {
    return parameters.stream()
        .map(one -> new StrategyParameter(one.name(), one.min(), one.min(), one.max()))
        .toList();
  }

  SpsaState read(Shard shard, List<StrategyParameter> parameters) throws IOException {
    Path file = fileOf(shard, ".json");
    return Files.exists(file) ? read(file, parameters.size()) : SpsaState.start(parameters);
  }

  private static SpsaState read(Path file, int parameterCount) throws IOException {
    try {
      JsonNode stored = JSON.readTree(Files.readAllBytes(file));
      SpsaState state =
          new SpsaState(
              stored.path("rounds").asInt(),
              stored.path("forfeits").asLong(),
              placesIn(stored.path("places")),
              placesIn(stored.path("mean")));
      checkArgument(
          state.rounds() > 0
              && state.places().size() == parameterCount
              && state.mean().size() == parameterCount);
      return state;
    } catch (JacksonException | IllegalArgumentException e) {
      throw new IOException(
          file + " is damaged, or not ours: move it away to start its shard anew", e);
    }
  }

  private static List<Double> placesIn(JsonNode array) {
    List<Double> places = new ArrayList<>();
    for (JsonNode place : array) {
      checkArgument(place.isNumber() && place.doubleValue() >= 0 && place.doubleValue() <= 1);
      places.add(place.doubleValue());
    }
    return places;
  }

  void write(Shard shard, SpsaState state) throws IOException {
    ObjectNode stored =
        JSON.createObjectNode().put("rounds", state.rounds()).put("forfeits", state.forfeits());
    state.places().forEach(stored.putArray("places")::add);
    state.mean().forEach(stored.putArray("mean")::add);
    AtomicFile.write(fileOf(shard, ".json"), out -> out.write(stored + "\n"));
  }

  /** Writes one shard's values. */
  TuningResult publish(Shard shard, List<StrategyParameter> parameters, SpsaState state)
      throws IOException {
    return writeMean(
        shard.count() == 1 ? path.resolve(VALUES) : fileOf(shard, ".properties"),
        parameters,
        List.of(state));
  }

  TuningResult merge() throws IOException {
    if (!Files.exists(identity().file())) {
      throw new IOException(path + " holds no tuning");
    }
    List<StrategyParameter> parameters = storedParameters();
    List<SpsaState> states = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path, "shard-*-of-*.json")) {
      for (Path file : ImmutableList.sortedCopyOf(files)) {
        states.add(read(file, parameters.size()));
      }
    }
    if (states.isEmpty()) {
      throw new IOException(path + " holds no finished round");
    }
    return writeMean(path.resolve(VALUES), parameters, states);
  }

  private List<StrategyParameter> storedParameters() throws IOException {
    List<StrategyParameter> parameters = new ArrayList<>();
    try {
      for (JsonNode one : identity().read().path("parameters")) {
        parameters.add(
            new StrategyParameter(
                one.path("name").asText(),
                one.path("defaultValue").asDouble(Double.NaN),
                one.path("min").asDouble(Double.NaN),
                one.path("max").asDouble(Double.NaN)));
      }
    } catch (IllegalArgumentException e) {
      throw new IOException(identity().file() + " is damaged, or not ours: " + e.getMessage(), e);
    }
    return parameters;
  }

  private static TuningResult writeMean(
      Path file, List<StrategyParameter> parameters, List<SpsaState> states) throws IOException {
    long games = states.stream().mapToLong(SpsaState::games).sum();
    Map<String, Double> values = new LinkedHashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      double place = 0;
      for (SpsaState state : states) {
        place += state.mean().get(i) * state.games() / games;
      }
      StrategyParameter parameter = parameters.get(i);
      double value = new BigDecimal(SpsaState.valueAt(parameter, place), DIGITS).doubleValue();
      values.put(
          parameter.name(), Doubles.constrainToRange(value, parameter.min(), parameter.max()));
    }
    ParameterFile.write(file, values);
    return new TuningResult(
        parameters, values, games, states.stream().mapToLong(SpsaState::forfeits).sum(), file);
  }

  private Path fileOf(Shard shard, String ending) {
    return path.resolve("shard-" + shard.number() + "-of-" + shard.count() + ending);
  }
}
