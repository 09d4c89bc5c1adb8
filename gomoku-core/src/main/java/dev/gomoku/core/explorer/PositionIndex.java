package dev.gomoku.core.explorer;

import static java.util.Objects.requireNonNull;

import dev.gomoku.core.Position;
import dev.gomoku.core.explorer.trie.IndexTables;
import dev.gomoku.core.explorer.trie.TrieFiller;
import dev.gomoku.core.records.GameRecord;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The positions of any number of games and libraries, to be found in any order of moves and any
 * orientation. Positions under other rules, on another board or with the other side to move are
 * other positions. Immutable and thread-safe.
 *
 * <pre>{@code
 * PositionIndex index = PositionIndex.of(records);
 * for (KnownMove move : index.find(game.position()).moves()) {
 *   System.out.println(move.move() + ": " + move.counts().games());
 * }
 * }</pre>
 *
 * <p>An index holds every line that a {@link dev.gomoku.core.records.RecordCursor} can follow. The
 * main line of a record is a game, unless the record {@linkplain GameRecord#isLibrary is a
 * library}, and variations never are. The records themselves are not kept.
 */
public final class PositionIndex {
  private final IndexTables tables;

  private PositionIndex(IndexTables tables) {
    this.tables = tables;
  }

  /** Returns the index of some records. */
  public static PositionIndex of(Iterable<GameRecord> records) {
    Builder builder = builder();
    records.forEach(builder::add);
    return builder.build();
  }

  /** Starts an index that takes its records one at a time. */
  public static Builder builder() {
    return new Builder(TrieFiller.KEY_BITS);
  }

  /** Returns what the records have in a position, which may be nothing. */
  public KnownPosition find(Position position) {
    return new KnownPosition(tables, position);
  }

  /** Returns an empty board for each rule and size among the records, the most common first. */
  public List<Position> emptyBoards() {
    return tables.emptyBoards();
  }

  /** Collects the records of one index. Not safe to share between threads. */
  public static final class Builder {
    private @Nullable TrieFiller filler;
    private BooleanSupplier stop = () -> false;

    Builder(int keyBits) {
      this.filler = new TrieFiller(keyBits);
    }

    /** Sets a test that {@link #add} asks at every node, since a large library takes seconds. */
    public Builder stopWhen(BooleanSupplier stop) {
      this.stop = requireNonNull(stop, "stop");
      return this;
    }

    /**
     * Adds a record.
     *
     * @throws java.util.concurrent.CancellationException if it was told to {@linkplain #stopWhen
     *     stop}
     * @throws IllegalStateException if the heap is too small, if the index has been built, or if an
     *     earlier call has failed
     */
    public Builder add(GameRecord record) {
      requireNonNull(record, "record");
      // Given back only on success, as half a record would make the counts wrong.
      TrieFiller taken = take();
      taken.add(record, stop);
      filler = taken;
      return this;
    }

    /**
     * Returns the index. The builder cannot be used afterwards.
     *
     * @throws IllegalStateException if the index has been built, or an earlier call has failed
     */
    public PositionIndex build() {
      return new PositionIndex(take().finish());
    }

    private TrieFiller take() {
      TrieFiller taken = filler;
      if (taken == null) {
        throw new IllegalStateException(
            "this builder has built its index, or has been stopped by an error or on request");
      }
      filler = null;
      return taken;
    }
  }
}
