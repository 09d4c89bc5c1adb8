package dev.gomoku.arena.stats;

import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A difference in strength on the logistic Elo scale, with its 95% interval. After a clean sweep
 * the games bound it from one side only. No method returns infinity. Immutable.
 */
public final class Elo {
  static final double PER_LOG_ODDS = 400 / StrictMath.log(10);
  static final Elo ZERO = new Elo(0, 0, 0);

  private final double lower;
  private final double value;
  private final double upper;

  private Elo(double lower, double value, double upper) {
    this.lower = lower;
    this.value = value;
    this.upper = upper;
  }

  /** At most one end may be infinite. */
  static Elo between(double lower, double estimate, double upper) {
    double value = Double.isInfinite(upper) ? lower : Double.isInfinite(lower) ? upper : estimate;
    return new Elo(lower, value, upper);
  }

  static double ofScore(double score) {
    return PER_LOG_ODDS * StrictMath.log(score / (1 - score));
  }

  /** Returns the share of the points that a player who is {@code elo} stronger can expect. */
  public static double expectedScore(double elo) {
    return 1 / (1 + StrictMath.exp(-elo / PER_LOG_ODDS));
  }

  /** Returns the estimate or, if this {@link #isBound is a bound}, the interval's only end. */
  public double value() {
    return value;
  }

  /** Returns the interval's lower end; nothing if every game was lost. */
  public OptionalDouble lower() {
    return finite(lower);
  }

  /** Returns the interval's upper end; nothing if every game was won. */
  public OptionalDouble upper() {
    return finite(upper);
  }

  private static OptionalDouble finite(double end) {
    return Double.isInfinite(end) ? OptionalDouble.empty() : OptionalDouble.of(end);
  }

  /** Tells whether the interval is open at one end. */
  public boolean isBound() {
    return Double.isInfinite(lower) || Double.isInfinite(upper);
  }

  /** Tells whether a difference lies in the interval. */
  public boolean covers(double elo) {
    return lower <= elo && elo <= upper;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Elo elo
        && Double.compare(lower, elo.lower) == 0
        && Double.compare(value, elo.value) == 0
        && Double.compare(upper, elo.upper) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(lower, value, upper);
  }

  /** Returns text such as "+230 (+175 to +300)", "at least +563" or, for an anchor, "0". */
  @Override
  public String toString() {
    if (isBound()) {
      return (Double.isInfinite(upper) ? "at least " : "at most ") + signed(value);
    }
    return lower == upper
        ? signed(value)
        : signed(value) + " (" + signed(lower) + " to " + signed(upper) + ")";
  }

  private static String signed(double elo) {
    long rounded = Math.round(elo);
    return rounded == 0 ? "0" : String.format(Locale.ROOT, "%+d", rounded);
  }
}
