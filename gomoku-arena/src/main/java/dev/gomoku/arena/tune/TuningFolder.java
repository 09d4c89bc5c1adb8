package dev.gomoku.arena.tune;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.arena.storage.ResultFile;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where each shard of a tuning stands. */
record TuningFolder(RunFolder run) {
  /** Version 2 added the run's digest and this number, and version 3 the history. */
  private static final int VERSION = 3;

  private static final Pattern SHARD_FILE = Pattern.compile("shard-(\\d+)-of-(\\d+)\\.json");
  private static final ObjectMapper JSON = new ObjectMapper();

  private List<StrategyParameter> parameters() throws IOException {
    return TuningIdentity.parametersOf(run.identity(), run.path());
  }

  /** Reads every shard, and refuses any that is damaged or another tuning's. */
  Map<Shard, SpsaState> readAll() throws IOException {
    List<Path> files = run.parts();
    run.requireOnlyOwn(file -> Optional.ofNullable(treeOf(file).path("run").textValue()));
    int parameterCount = parameters().size();
    Map<Shard, SpsaState> states = new LinkedHashMap<>();
    for (Path file : files) {
      try {
        Matcher name = SHARD_FILE.matcher(String.valueOf(file.getFileName()));
        checkArgument(name.matches());
        states.put(
            Shard.parse(name.group(1) + "/" + name.group(2)),
            stateOf(treeOf(file), parameterCount));
      } catch (IllegalArgumentException e) {
        throw damaged(file, e);
      }
    }
    return states;
  }

  private static JsonNode treeOf(Path file) throws IOException {
    try {
      JsonNode tree = JSON.readTree(Files.readAllBytes(file));
      checkArgument(tree.has("rounds") && tree.path("version").asInt() <= VERSION);
      return tree;
    } catch (JacksonException | IllegalArgumentException e) {
      throw damaged(file, e);
    }
  }

  private static IOException damaged(Path file, Exception cause) {
    return new IOException(
        file + " is damaged, or not ours: move it away to start its shard anew", cause);
  }

  private static SpsaState stateOf(JsonNode stored, int parameterCount) {
    List<SpsaState.Moment> history = new ArrayList<>();
    stored.path("history").forEach(moment -> history.add(momentOf(moment, parameterCount)));
    SpsaState.Moment now = momentOf(stored, parameterCount);
    checkArgument(now.rounds() > 0);
    return new SpsaState(
        now.rounds(), stored.path("forfeits").asLong(), now.places(), now.mean(), history);
  }

  private static SpsaState.Moment momentOf(JsonNode stored, int parameterCount) {
    SpsaState.Moment moment =
        new SpsaState.Moment(
            stored.path("rounds").asInt(),
            placesIn(stored.path("places")),
            placesIn(stored.path("mean")));
    checkArgument(
        moment.places().size() == parameterCount && moment.mean().size() == parameterCount);
    return moment;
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
        JSON.createObjectNode()
            .put("version", VERSION)
            .put("run", run.digest())
            .put("rounds", state.rounds())
            .put("forfeits", state.forfeits());
    state.places().forEach(stored.putArray("places")::add);
    state.mean().forEach(stored.putArray("mean")::add);
    stored.set(
        "history",
        JSON.createArrayNode().addAll(state.history().stream().map(TuningFolder::toJson).toList()));
    run.sign();
    AtomicFile.write(fileOf(shard, ".json"), out -> out.write(stored + "\n"));
  }

  private static JsonNode toJson(SpsaState.Moment moment) {
    ObjectNode json = JSON.createObjectNode().put("rounds", moment.rounds());
    moment.places().forEach(json.putArray("places")::add);
    moment.mean().forEach(json.putArray("mean")::add);
    return json;
  }

  /** Returns the file for one shard's result. */
  TunedValues valuesOf(Shard shard) throws IOException {
    Path file =
        shard.count() == 1 ? run.path().resolve(TunedValues.NAME) : fileOf(shard, ".properties");
    return new TunedValues(new ResultFile(file), parameters());
  }

  TuningResult merge() throws IOException {
    Map<Shard, SpsaState> states = readAll();
    if (states.isEmpty()) {
      throw new IOException(run.path() + " holds no finished round");
    }
    List<String> warnings = new ArrayList<>();
    List<Shard> missing = missingFrom(states.keySet());
    if (!missing.isEmpty()) {
      warnings.add("Missing shards: " + RunFolder.listOf(missing) + ".");
    }
    long games = SpsaState.gamesOf(states.values());
    if (states.size() > 1) {
      warnings.addAll(RunIdentity.warnings(games, run.identity().doubt(List.of())));
    }
    TunedValues file = valuesOf(ShardRanges.WHOLE);
    file.checkBeforeMerge(states.values());
    return file.write(run, states, games, warnings);
  }

  private static List<Shard> missingFrom(Set<Shard> present) {
    return present.stream()
        .map(Shard::count)
        .distinct()
        .sorted()
        .flatMap(
            count -> IntStream.rangeClosed(1, count).mapToObj(number -> new Shard(number, count)))
        .filter(shard -> !present.contains(shard))
        .toList();
  }

  private Path fileOf(Shard shard, String ending) {
    return run.path().resolve("shard-" + shard.number() + "-of-" + shard.count() + ending);
  }
}
