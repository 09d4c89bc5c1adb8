package dev.gomoku.arena.selfplay;

import dev.gomoku.arena.selfplay.SelfPlay.Totals;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.arena.threads.Workers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/** Plays a shard's missing parts one after the other, each on all threads. */
final class SelfPlayRun {
  static final int GAMES_PER_PART = 100;

  private final SelfPlaySettings settings;
  private final SelfPlayFolder folder;
  private final int partCount;

  SelfPlayRun(SelfPlaySettings settings, SelfPlayFolder folder) {
    this.settings = settings;
    this.folder = folder;
    this.partCount = (settings.games - 1) / GAMES_PER_PART + 1;
  }

  WrittenArrays run() throws IOException, InterruptedException {
    folder.checkParts();
    try (Workers threads = new Workers(settings.concurrency)) {
      int files = 0;
      long games = 0;
      long positions = 0;
      long resumed = 0;
      int withoutMask = 0;
      for (int part = firstPart(); part < partCount; part += settings.shard.count()) {
        boolean played = complete(part, threads);
        SelfPlayFolder.Contents held = folder.contentsOf(part);
        files++;
        withoutMask += held.lacksMask() ? 1 : 0;
        games += held.games();
        positions += held.positions();
        resumed += played ? 0 : held.games();
      }
      settings.progress.accept(1);
      Optional<String> doubt =
          folder
              .run()
              .identity()
              .doubt(settings.source.isKnown() ? List.of() : List.of(settings.name));
      List<String> warnings = new ArrayList<>(RunIdentity.warnings(resumed, doubt));
      if (withoutMask > 0) {
        warnings.add(
            "An earlier release wrote "
                + withoutMask
                + " of the files, which lack the array 'legal'.");
      }
      return new WrittenArrays(
          new Totals(files, games, positions),
          resumed,
          warnings,
          files == 0 ? List.of() : folder.run().madeBy());
    }
  }

  private int firstPart() {
    return settings.shard.number() - 1;
  }

  /** Plays a part unless the folder has all its games, and tells whether it did. */
  private boolean complete(int part, Workers threads) throws IOException, InterruptedException {
    int first = part * GAMES_PER_PART;
    int count = Math.min(GAMES_PER_PART, settings.games - first);
    if (folder.contentsOf(part).games() >= count) {
      return false;
    }
    List<Future<List<Example>>> games = new ArrayList<>();
    for (int game = first; game < first + count; game++) {
      games.add(threads.submit(new ExampleGame(settings, game)));
    }
    List<Example> examples = new ArrayList<>();
    for (int done = 0; done < count; done++) {
      examples.addAll(Workers.resultOf(games.get(done)));
      reportProgress(part, (done + 1.0) / count);
    }
    folder.write(part, count, examples);
    return true;
  }

  private void reportProgress(int part, double shareOfPart) {
    int shards = settings.shard.count();
    int partsBefore = part / shards;
    int ownParts = (partCount - 1 - firstPart()) / shards + 1;
    settings.progress.accept((partsBefore + shareOfPart) / ownParts);
  }
}
