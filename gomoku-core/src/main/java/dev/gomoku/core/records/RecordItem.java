package dev.gomoku.core.records;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One game of an input: a record, or the error that stands in its place. Immutable and thread-safe.
 */
public final class RecordItem {
  private final @Nullable GameRecord record;
  private final @Nullable RecordException error;

  RecordItem(GameRecord record) {
    this.record = record;
    this.error = null;
  }

  RecordItem(RecordException error) {
    this.record = null;
    this.error = error;
  }

  /** Returns the record, unless the game could not be read. */
  public Optional<GameRecord> record() {
    return Optional.ofNullable(record);
  }

  /** Returns why the game could not be read, if it could not. */
  public Optional<RecordException> error() {
    return Optional.ofNullable(error);
  }

  /**
   * Returns the record.
   *
   * @throws RecordException if the game could not be read
   */
  public GameRecord orThrow() throws RecordException {
    if (record == null) {
      throw Objects.requireNonNull(error);
    }
    return record;
  }

  @Override
  public String toString() {
    return String.valueOf(error == null ? record : error.getMessage());
  }
}
