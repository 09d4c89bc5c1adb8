package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What is known of a game before its first move. Immutable. */
public final class GameConditions {
  private final Rules rules;
  private final BoardSize size;
  private final OptionalLong tableBytes;

  private GameConditions(Rules rules, BoardSize size, OptionalLong tableBytes) {
    this.rules = Objects.requireNonNull(rules, "rules");
    this.size = Objects.requireNonNull(size, "size");
    this.tableBytes = tableBytes;
  }

  /** Returns conditions that leave the use of memory to the strategy. */
  public static GameConditions of(Rules rules, BoardSize size) {
    return new GameConditions(rules, size, OptionalLong.empty());
  }

  /**
   * Returns these conditions with a size for the strategy's own tables.
   *
   * @throws IllegalArgumentException if the size is negative
   */
  public GameConditions withTableBytes(long bytes) {
    checkArgument(bytes >= 0, "the table size must not be negative: %s", bytes);
    return new GameConditions(rules, size, OptionalLong.of(bytes));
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameConditions conditions
        && rules.equals(conditions.rules)
        && size.equals(conditions.size)
        && tableBytes.equals(conditions.tableBytes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rules, size, tableBytes);
  }

  @Override
  public String toString() {
    return rules + " on " + size;
  }
}
