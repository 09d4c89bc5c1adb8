package dev.gomoku.core.explorer.trie;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.replay.NodeStep;
import dev.gomoku.core.records.tree.HeapRoom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Walks records, and enters every line that can be played in the tables. */
public final class TrieFiller {
  /** The most bits of a position's key that the hash table can use. */
  public static final int KEY_BITS = 30;

  // They take a few megabytes.
  private static final int STEPS_BETWEEN_HEAP_CHECKS = 100_000;

  /** A node of a record whose children are still to be entered. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and nobody changes the hashes.
  private record Fork(Iterator<MoveNode> children, int node, Game game, long[] hashes) {}

  private final IndexTables tables;
  private long steps;

  public TrieFiller(int keyBits) {
    this.tables = new IndexTables(keyBits);
  }

  /** Throws {@link CancellationException} once it is told to stop, and is then of no more use. */
  public void add(GameRecord record, BooleanSupplier stop) {
    RecordHeading heading = RecordHeading.of(record, tables.trie.end());
    int root = tables.trie.root(record.start());
    addTree(record, root, stop);
    if (!record.isLibrary()) {
      int last = root;
      for (Move move : record.game().refereedMoves()) {
        last = tables.trie.child(last, move);
      }
      tables.tally.add(tables.headings.size(), last, heading.ending());
    }
    tables.headings.add(heading);
    tables.recordsByEmptyBoard.merge(
        Position.start(record.rules(), record.size()), 1, Integer::sum);
  }

  private void addTree(GameRecord record, int root, BooleanSupplier stop) {
    CellImages images = tables.images.computeIfAbsent(record.size(), CellImages::new);
    Deque<Fork> forks = new ArrayDeque<>();
    enter(record.root(), root, Game.from(record.start()), images.hashes(record.start()), forks);
    while (!forks.isEmpty()) {
      if (stop.getAsBoolean()) {
        throw new CancellationException("the index was not finished");
      }
      if (++steps % STEPS_BETWEEN_HEAP_CHECKS == 0) {
        HeapRoom.checkRoomFor("the index");
      }
      Fork fork = forks.element();
      MoveNode child = fork.children().next();
      if (!fork.children().hasNext()) {
        forks.pop();
      }
      Game game = NodeStep.after(fork.game(), child);
      Move move = child.move().orElse(null);
      if (game != null && move == null) {
        enter(child, fork.node(), game, fork.hashes(), forks);
      } else if (game != null && move != null) {
        long[] hashes = images.after(fork.hashes(), move, fork.game().toMove());
        enter(child, tables.trie.child(fork.node(), move), game, hashes, forks);
      }
    }
  }

  private void enter(MoveNode source, int node, Game game, long[] hashes, Deque<Fork> forks) {
    // A foul or a second pass ends the game in a position that its line has had already.
    if (game.position().isOver() || !game.isOver()) {
      tables.positions.put(node, CellImages.key(hashes));
    }
    source.comment().ifPresent(text -> tables.comments.add(node, null, text));
    for (Map.Entry<Cell, String> label : source.labels().entrySet()) {
      if (game.size().contains(label.getKey())) {
        tables.labels.add(node, label.getKey(), label.getValue());
      }
    }
    if (!source.children().isEmpty()) {
      forks.push(new Fork(source.children().iterator(), node, game, hashes));
    }
  }

  /** Returns the tables. Nothing may be added afterwards. */
  public IndexTables finish() {
    tables.positions.seal(tables.trie.end());
    return tables;
  }
}
