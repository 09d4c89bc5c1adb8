package dev.gomoku.arena.selfplay;

import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.arena.storage.RunKind;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.support.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes recorded games as the same {@code .npz} files as {@link SelfPlay}, in constant memory. The
 * policy is the move that was played, and the value is the result. For one thread.
 *
 * <pre>{@code
 * try (GameExport export = GameExport.to(Path.of("data"))) {
 *   for (GameRecord record : records) {
 *     export.add(record);
 *   }
 *   WrittenArrays written = export.finish();
 * }
 * }</pre>
 */
public final class GameExport implements Closeable {
  private final Path path;
  private final List<Example> unwritten = new ArrayList<>();
  private final Multiset<String> skipped = LinkedHashMultiset.create();
  private @Nullable SelfPlayFolder folder;
  private Rules rules = Rules.freestyle();
  private int games;
  private int files;
  private long positions;
  private boolean closed;

  private GameExport(Path path) {
    this.path = path;
  }

  /**
   * Starts an export. Nothing is written before the first game.
   *
   * @throws IOException if the folder has such files already, or cannot be written
   */
  public static GameExport to(Path folder) throws IOException {
    requireNoParts(folder);
    AtomicFile.checkFolderWritable(folder, 1);
    return new GameExport(folder);
  }

  private static void requireNoParts(Path folder) throws IOException {
    if (Files.isDirectory(folder) && !RunKind.EXPORT.partsIn(folder).isEmpty()) {
      throw new IOException(folder + " holds arrays already: use another folder");
    }
  }

  /**
   * Adds the legal moves of a record's main line. It skips a game without a result or a stone, and
   * one with other rules or another board than the first that it took. The warnings count those.
   *
   * @return whether the game was taken
   * @throws IOException if the folder is in use, or cannot be written
   * @throws IllegalStateException if the export has ended
   */
  public boolean add(GameRecord record) throws IOException {
    checkState(!closed, "the export has ended");
    Game game = record.game();
    Optional<RecordedResult> result =
        record.result().or(() -> game.outcome().map(RecordedResult::of));
    if (result.isEmpty() || game.moves().stream().noneMatch(Cell.class::isInstance)) {
      skipped.add(result.isEmpty() ? "without a result" : "without a move");
      return false;
    }
    SelfPlayFolder target = folder == null ? claimFor(game) : folder;
    if (!game.rules().equals(rules) || !game.size().equals(target.size())) {
      skipped.add("of other rules or another board than " + rules + " on " + target.size());
      return false;
    }
    addExamples(game, result.get().winner());
    if (++games % SelfPlayRun.GAMES_PER_PART == 0) {
      writePart(target);
    }
    return true;
  }

  private SelfPlayFolder claimFor(Game game) throws IOException {
    rules = game.rules();
    ObjectNode settings =
        JsonNodeFactory.instance
            .objectNode()
            .put("rule", rules.id())
            .put("size", game.size().toString());
    folder =
        new SelfPlayFolder(
            RunFolder.claim(
                path, new RunIdentity(RunKind.EXPORT, settings, List.of()), ShardRanges.WHOLE),
            game.size());
    // Another export may have come and gone since this one started.
    requireNoParts(path);
    return folder;
  }

  private void addExamples(Game game, Optional<Side> winner) {
    Position position = game.atPly(0).position();
    for (Move move : game.moves()) {
      if (move instanceof Cell cell) {
        float[] policy = new float[game.size().area()];
        policy[cell.y() * game.size().width() + cell.x()] = 1;
        float result = Example.resultFor(position.toMove(), winner);
        unwritten.add(new Example(games, position, cell, policy, result, result));
      }
      position = position.play(move);
    }
  }

  private void writePart(SelfPlayFolder target) throws IOException {
    target.write(files, games - files * SelfPlayRun.GAMES_PER_PART, unwritten);
    files++;
    positions += unwritten.size();
    unwritten.clear();
  }

  /**
   * Writes the last file, and ends the export.
   *
   * @throws IOException if the file cannot be written
   */
  public WrittenArrays finish() throws IOException {
    checkState(!closed, "the export has ended");
    if (folder != null && !unwritten.isEmpty()) {
      writePart(folder);
    }
    close();
    List<String> warnings =
        skipped.entrySet().stream()
            .map(
                kind ->
                    String.format(
                        Locale.ROOT,
                        "Skipped %,d game%s %s.",
                        kind.getCount(),
                        kind.getCount() == 1 ? "" : "s",
                        kind.getElement()))
            .toList();
    return new WrittenArrays(
        new SelfPlay.Totals(files, games, positions), 0, warnings, List.of(Provenance.current()));
  }

  /**
   * Lets go of the folder. Without {@link #finish}, the games since the last full file are dropped.
   */
  @Override
  public void close() throws IOException {
    if (!closed && folder != null) {
      folder.run().close();
    }
    closed = true;
  }
}
