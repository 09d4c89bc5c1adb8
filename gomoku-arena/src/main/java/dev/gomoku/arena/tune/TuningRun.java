package dev.gomoku.arena.tune;

import com.google.common.hash.Hashing;
import com.google.common.math.LongMath;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.arena.storage.RunKind;
import dev.gomoku.arena.threads.Workers;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Future;

/** Plays a shard's missing rounds one after the other, each on all threads. */
record TuningRun(TunerSettings settings, TuningFolder folder) {
  static TuningResult runIn(Path path, TunerSettings given)
      throws IOException, InterruptedException {
    TunerSettings settings = given.copy();
    settings.parameters = TuningIdentity.parametersToTune(path, given);
    if (!Files.exists(RunKind.TUNING.identityFileIn(path))
        && Files.exists(path.resolve(TunedValues.NAME))) {
      throw new IOException(
          path.resolve(TunedValues.NAME) + " is of no tuning in this folder: use another folder");
    }
    try (RunFolder claimed =
        RunFolder.claim(path, TuningIdentity.of(settings, path), settings.shard)) {
      return new TuningRun(settings, new TuningFolder(claimed)).run();
    }
  }

  private TuningResult run() throws IOException, InterruptedException {
    Map<Shard, SpsaState> stored = folder.readAll();
    SpsaState start = stored.getOrDefault(settings.shard, SpsaState.start(settings.parameters));
    TunedValues file = folder.valuesOf(settings.shard);
    file.checkBeforeRun(
        start, stored, SpsaState.GAMES_PER_ROUND * Math.max(start.rounds(), plannedRounds()));
    SpsaState end = finish(start);
    Optional<String> doubt =
        folder
            .run()
            .identity()
            .doubt(settings.source.isKnown() ? List.of() : List.of(settings.provider.name()));
    return file.write(
        folder.run(),
        Map.of(settings.shard, end),
        start.games(),
        RunIdentity.warnings(start.games(), doubt));
  }

  private int plannedRounds() {
    return (int)
        LongMath.divide(
            settings.games,
            SpsaState.GAMES_PER_ROUND * settings.shard.count(),
            RoundingMode.CEILING);
  }

  private SpsaState finish(SpsaState start) throws IOException, InterruptedException {
    int rounds = plannedRounds();
    try (Workers threads = new Workers(settings.concurrency)) {
      SpsaState state = start;
      while (state.rounds() < rounds) {
        settings.progress.accept((double) state.rounds() / rounds);
        state = state.after(playRound(state, threads));
        folder.write(settings.shard, state);
      }
      settings.progress.accept(1);
      return state;
    }
  }

  private List<Trial.Verdict> playRound(SpsaState state, Workers threads)
      throws InterruptedException {
    Random seeds =
        new Random(
            Hashing.murmur3_128()
                .newHasher()
                .putLong(settings.seed)
                .putInt(settings.shard.number())
                .putInt(settings.shard.count())
                .putInt(state.rounds())
                .hash()
                .asLong());
    List<Future<Trial.Verdict>> trials = new ArrayList<>();
    while (trials.size() < SpsaState.PAIRS_PER_ROUND) {
      trials.add(threads.submit(new Trial(settings, state.places(), seeds.nextLong())));
    }
    List<Trial.Verdict> verdicts = new ArrayList<>();
    for (Future<Trial.Verdict> trial : trials) {
      verdicts.add(Workers.resultOf(trial));
    }
    return verdicts;
  }
}
