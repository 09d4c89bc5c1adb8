package dev.gomoku.arena.train;

import com.google.common.collect.Lists;
import dev.gomoku.arena.fit.GameBatch;
import dev.gomoku.arena.fit.ScoredGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The games that one generation's fit is shown, and those that are held back to measure it. */
final class RecentGames {
  private static final int ONE_HELD_BACK_IN = 20;

  final List<GameBatch> shown = new ArrayList<>();
  final List<GameBatch> heldBack = new ArrayList<>();

  private long newGames;
  private long newMoves;
  private long shownMoves;

  /** Reads the games of the generations before one, newest first, until they fill the window. */
  static List<GameBatch> before(int generation, TrainingFolder folder, TrainingSettings settings)
      throws IOException {
    List<GameBatch> batches = new ArrayList<>();
    long moves = 0;
    for (int older = generation - 1; older > 0; older--) {
      for (Path file : Lists.reverse(folder.batchFiles(older))) {
        if (moves >= settings.window) {
          return batches;
        }
        GameBatch batch = TrainingFolder.readBatch(file, settings.rules);
        batches.add(batch);
        moves += batch.moves();
      }
    }
    return batches;
  }

  /**
   * Takes all of a generation's games, and as many of those {@link #before} it as there is room
   * for.
   */
  RecentGames(
      int generation, List<GameBatch> older, TrainingFolder folder, TrainingSettings settings)
      throws IOException {
    for (Path file : folder.batchFiles(generation)) {
      split(TrainingFolder.readBatch(file, settings.rules));
    }
    for (int i = 0; i < older.size() && shownMoves < settings.window; i++) {
      show(older.get(i));
    }
  }

  private void split(GameBatch batch) {
    List<ScoredGame> toShow = new ArrayList<>();
    List<ScoredGame> toHoldBack = new ArrayList<>();
    for (ScoredGame game : batch.games()) {
      (newGames++ % ONE_HELD_BACK_IN == 0 ? toHoldBack : toShow).add(game);
    }
    newMoves += batch.moves();
    show(new GameBatch(batch.rules(), batch.size(), toShow));
    heldBack.add(new GameBatch(batch.rules(), batch.size(), toHoldBack));
  }

  private void show(GameBatch batch) {
    shown.add(batch);
    shownMoves += batch.moves();
  }

  Generation.Work work() {
    return new Generation.Work(newGames, newMoves, shownMoves);
  }
}
