package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What is known of a game before its first move. Immutable. */
public final class GameConditions {
  private final Rules rules;
  private final BoardSize size;
  private final OptionalLong tableBytes;
  private final OptionalInt threads;

  private GameConditions(
      Rules rules, BoardSize size, OptionalLong tableBytes, OptionalInt threads) {
    this.rules = Objects.requireNonNull(rules, "rules");
    this.size = Objects.requireNonNull(size, "size");
    this.tableBytes = tableBytes;
    this.threads = threads;
  }

  /** Returns conditions that leave the use of memory and threads to the strategy. */
  public static GameConditions of(Rules rules, BoardSize size) {
    return new GameConditions(rules, size, OptionalLong.empty(), OptionalInt.empty());
  }

  /**
   * Returns these conditions with a size for the strategy's own tables.
   *
   * @throws IllegalArgumentException if the size is negative
   */
  public GameConditions withTableBytes(long bytes) {
    checkArgument(bytes >= 0, "the table size must not be negative: %s", bytes);
    return new GameConditions(rules, size, OptionalLong.of(bytes), threads);
  }

  /**
   * Returns these conditions with the number of threads that the strategy may think on.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public GameConditions withThreads(int threads) {
    checkArgument(threads >= 1, "the number of threads must be at least 1, not %s", threads);
    return new GameConditions(rules, size, tableBytes, OptionalInt.of(threads));
  }

  /** Returns the rules. */
  public Rules rules() {
    return rules;
  }

  /** Returns the board's dimensions. */
  public BoardSize size() {
    return size;
  }

  /** Returns the most memory that the strategy's own tables should take, if that is set. */
  public OptionalLong tableBytes() {
    return tableBytes;
  }

  /** Returns the threads to think on, in place of the strategy's own setting, if that is set. */
  public OptionalInt threads() {
    return threads;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameConditions conditions
        && rules.equals(conditions.rules)
        && size.equals(conditions.size)
        && tableBytes.equals(conditions.tableBytes)
        && threads.equals(conditions.threads);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rules, size, tableBytes, threads);
  }

  @Override
  public String toString() {
    return rules + " on " + size;
  }
}
