package dev.gomoku.core.live;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.gomoku.core.support.TextLimit;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How much time each seat has. Immutable.
 *
 * <p>Times are kept in whole milliseconds. One that is under a millisecond, or over 1,000 days, is
 * refused with {@link IllegalArgumentException}. An increment may also be zero.
 */
public final class TimeControl {
  private static final TimeControl NONE = new TimeControl(0, 0, 0);
  private static final Duration LONGEST = Duration.ofDays(1_000);
  private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{1,3})?)s";
  private static final Pattern TEXT =
      Pattern.compile(
          "(?:" + SECONDS + "(?:\\+" + SECONDS + ")?(?:,(?=.)|$))?(?:" + SECONDS + "/move)?");

  // In milliseconds, with 0 for no such limit.
  private final long total;
  private final long increment;
  private final long perMove;

  private TimeControl(long total, long increment, long perMove) {
    this.total = total;
    this.increment = increment;
    this.perMove = perMove;
  }

  /** No clock. */
  public static TimeControl none() {
    return NONE;
  }

  /** So much time for the whole game. */
  public static TimeControl suddenDeath(Duration total) {
    return fischer(total, Duration.ZERO);
  }

  /** So much time to start with, and an increment after each of a seat's moves. */
  public static TimeControl fischer(Duration total, Duration increment) {
    return new TimeControl(millis(total), increment.isZero() ? 0 : millis(increment), 0);
  }

  /** So much time for each move. What is left over is not saved. */
  public static TimeControl perMove(Duration limit) {
    return NONE.withMoveLimit(limit);
  }

  /** Returns this time control with a limit for each move as well. */
  public TimeControl withMoveLimit(Duration limit) {
    return new TimeControl(total, increment, millis(limit));
  }

  /**
   * Reads what {@link #toString} writes: {@code none}, {@code 300s}, {@code 300s+2.5s}, {@code
   * 30s/move} or {@code 300s+2.5s,30s/move}.
   *
   * @throws IllegalArgumentException if the text is none of these
   */
  @JsonCreator
  public static TimeControl parse(String text) {
    TextLimit.check(text.length(), "the time control");
    String plain = Ascii.toLowerCase(CharMatcher.whitespace().removeFrom(text));
    if (plain.equals("none")) {
      return NONE;
    }
    Matcher parts = TEXT.matcher(plain);
    checkArgument(
        !plain.isEmpty() && parts.matches(),
        "%s is not a time control such as none, 300s+2s or 30s/move",
        TextLimit.quote(text));
    TimeControl clock =
        parts.group(1) == null ? NONE : fischer(seconds(parts.group(1)), seconds(parts.group(2)));
    return parts.group(3) == null ? clock : clock.withMoveLimit(seconds(parts.group(3)));
  }

  private static Duration seconds(@Nullable String number) {
    return Duration.ofMillis(
        number == null ? 0 : new BigDecimal(number).movePointRight(3).longValue());
  }

  private static long millis(Duration time) {
    checkArgument(
        time.compareTo(Duration.ofMillis(1)) >= 0 && time.compareTo(LONGEST) <= 0,
        "a clock's time must be from 1 ms to 1,000 days, not %s",
        time);
    return time.toMillis();
  }

  /** Returns the time that each seat starts with, if the game's time is limited. */
  public Optional<Duration> total() {
    return total == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(total));
  }

  /** Returns what a seat gains after each of its moves. */
  public Duration increment() {
    return Duration.ofMillis(increment);
  }

  /** Returns the limit for each move, if there is one. */
  public Optional<Duration> moveLimit() {
    return perMove == 0 ? Optional.empty() : Optional.of(Duration.ofMillis(perMove));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TimeControl clock
        && total == clock.total
        && increment == clock.increment
        && perMove == clock.perMove;
  }

  @Override
  public int hashCode() {
    return Objects.hash(total, increment, perMove);
  }

  /** Returns the text that {@link #parse} reads. */
  @JsonValue
  @Override
  public String toString() {
    String game = total == 0 ? "" : text(total) + (increment == 0 ? "" : "+" + text(increment));
    if (perMove == 0) {
      return game.isEmpty() ? "none" : game;
    }
    return (game.isEmpty() ? "" : game + ",") + text(perMove) + "/move";
  }

  private static String text(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + "s";
  }
}
