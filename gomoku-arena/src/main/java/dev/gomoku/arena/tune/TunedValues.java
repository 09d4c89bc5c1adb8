package dev.gomoku.arena.tune;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.primitives.Doubles;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.ai.players.parameters.ParameterFile;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.storage.ResultFile;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;

/** The file with a tuning's result. Neither a user's edit nor a better result is replaced. */
record TunedValues(ResultFile file, List<StrategyParameter> parameters) {
  static final String NAME = "tuned.properties";

  private static final MathContext DIGITS = new MathContext(5);

  /**
   * Checks that a shard which stands at {@code own} may put its result here after so many games.
   */
  void checkBeforeRun(SpsaState own, Map<Shard, SpsaState> all, long games) throws IOException {
    OptionalLong written = file.checkUnedited();
    if (!Files.exists(file.path())) {
      return;
    }
    if (holds(List.of(own))) {
      if (written.isEmpty()) {
        // Gives it a receipt, since it will no longer be known by its values once the shard moves
        // on.
        file.write(own.games(), unchanged -> {});
      }
      return;
    }
    boolean hasShards = all.keySet().stream().anyMatch(shard -> shard.count() > 1);
    if (hasShards && file.path().endsWith(NAME) && (written.isPresent() || holds(all.values()))) {
      throw file.inTheWay("holds the result of a merge");
    }
    checkNoBetterThan(written, games);
  }

  void checkBeforeMerge(Collection<SpsaState> shards) throws IOException {
    OptionalLong written = file.checkUnedited();
    boolean follows = holds(shards);
    for (SpsaState shard : shards) {
      follows = follows || holds(List.of(shard));
    }
    if (Files.exists(file.path()) && !follows) {
      checkNoBetterThan(written, SpsaState.gamesOf(shards));
    }
  }

  private void checkNoBetterThan(OptionalLong written, long games) throws IOException {
    if (written.isEmpty()) {
      throw file.inTheWay("has other values than the stored games give");
    }
    if (written.getAsLong() > games) {
      throw file.inTheWay(
          String.format(
              Locale.ROOT,
              "is from %,d games, and this result from %,d",
              written.getAsLong(),
              games));
    }
  }

  /** Tells whether the file is, to the letter, what these shards give. */
  private boolean holds(Collection<SpsaState> shards) throws IOException {
    return SpsaState.gamesOf(shards) > 0
        && Files.isRegularFile(file.path())
        && MoreFiles.asByteSource(file.path())
            .contentEquals(ByteSource.wrap(ParameterFile.format(meanOf(shards)).getBytes(UTF_8)));
  }

  TuningResult write(
      RunFolder run, Map<Shard, SpsaState> states, long resumedGames, List<String> warnings)
      throws IOException {
    Collection<SpsaState> shards = states.values();
    Map<String, Double> values = meanOf(shards);
    long games = SpsaState.gamesOf(shards);
    file.write(
        games, path -> AtomicFile.write(path, out -> out.write(ParameterFile.format(values))));
    long forfeits = shards.stream().mapToLong(SpsaState::forfeits).sum();
    return new TuningResult(
        parameters,
        values,
        new TuningResult.Counts(games, resumedGames, forfeits),
        file.path(),
        warnings,
        new TuningResult.Course(
            run.identity().settings().path("strategy").asText(), stepsOf(states), run.madeBy()));
  }

  private List<TuningStep> stepsOf(Map<Shard, SpsaState> states) {
    List<TuningStep> steps = new ArrayList<>();
    states.forEach(
        (shard, state) -> {
          for (SpsaState.Moment moment : state.moments()) {
            steps.add(
                new TuningStep(
                    shard,
                    SpsaState.GAMES_PER_ROUND * moment.rounds(),
                    valuesAt(moment.places()),
                    valuesAt(moment.mean())));
          }
        });
    steps.sort(
        Comparator.comparingInt((TuningStep step) -> step.shard().count())
            .thenComparingInt(step -> step.shard().number()));
    return steps;
  }

  private Map<String, Double> meanOf(Collection<SpsaState> shards) {
    long games = SpsaState.gamesOf(shards);
    List<Double> places = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      double place = 0;
      for (SpsaState shard : shards) {
        place += shard.mean().get(i) * shard.games() / games;
      }
      places.add(place);
    }
    return valuesAt(places);
  }

  private Map<String, Double> valuesAt(List<Double> places) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      StrategyParameter parameter = parameters.get(i);
      double value =
          new BigDecimal(SpsaState.valueAt(parameter, places.get(i)), DIGITS).doubleValue();
      values.put(
          parameter.name(), Doubles.constrainToRange(value, parameter.min(), parameter.max()));
    }
    return values;
  }
}
