package dev.gomoku.arena.stats;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.numbers.gamma.Erfc;
import org.jspecify.annotations.Nullable;

/**
 * How many pairs of games gave a player 0, ½, 1, 1½ and 2 points. The two games of a pair share an
 * opening, so the pair and not the game is the independent sample. Immutable.
 */
public final class PairCounts {
  static final int OUTCOMES = 5;
  static final double Z_95 = 1.959964;

  private static final PairCounts NONE = new PairCounts(new long[OUTCOMES]);
  private static final int BISECTIONS = 50;

  private final long[] counts;

  private PairCounts(long[] counts) {
    this.counts = counts;
  }

  /** Returns the counts before any pair is played. */
  public static PairCounts none() {
    return NONE;
  }

  /**
   * Returns the given numbers of pairs with 0, ½, 1, 1½ and 2 points.
   *
   * @throws IllegalArgumentException if one is negative
   */
  public static PairCounts of(long zero, long half, long one, long oneAndAHalf, long two) {
    long[] counts = {zero, half, one, oneAndAHalf, two};
    checkArgument(Longs.min(counts) >= 0, "a negative count in %s", Longs.asList(counts));
    return new PairCounts(counts);
  }

  /**
   * Returns these counts and one more pair.
   *
   * @throws IllegalArgumentException if the pair's half points are not from 0 to 4
   */
  public PairCounts plus(int halfPoints) {
    checkArgument(
        halfPoints >= 0 && halfPoints < OUTCOMES, "no pair has %s half points", halfPoints);
    long[] more = counts.clone();
    more[halfPoints]++;
    return new PairCounts(more);
  }

  /** Returns the same pairs as the opponent counts them. */
  public PairCounts reversed() {
    return of(counts[4], counts[3], counts[2], counts[1], counts[0]);
  }

  /** Returns the five counts, from the pairs with no point to those with two. */
  public List<Long> counts() {
    return Arrays.stream(counts).boxed().toList();
  }

  /** Returns the number of pairs. */
  public long total() {
    return Arrays.stream(counts).sum();
  }

  /**
   * Returns the share of the points, from 0 to 1.
   *
   * @throws IllegalStateException if there is no pair
   */
  public double score() {
    checkState(total() > 0, "no pair has been played");
    double total = 0;
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
      total += counts[outcome] * share(outcome);
    }
    return total / total();
  }

  /**
   * Returns how much stronger the player is than the opponent. The interval holds every strength
   * that a likelihood-ratio test at 5% does not reject, so it has a width even when all pairs ended
   * alike.
   *
   * @throws IllegalStateException if there is no pair
   */
  public Elo elo() {
    double score = score();
    return Elo.between(
        Elo.ofScore(intervalEnd(score, 0)), Elo.ofScore(score), Elo.ofScore(intervalEnd(score, 1)));
  }

  private double intervalEnd(double inside, double outside) {
    for (int step = 0; step < BISECTIONS && inside != outside; step++) {
      double middle = (inside + outside) / 2;
      if (2 * evidenceAgainst(middle) > Z_95 * Z_95) {
        outside = middle;
      } else {
        inside = middle;
      }
    }
    return inside;
  }

  /** Returns the likelihood, from 0 to 1, that the player is the stronger; ½ with no pair. */
  public double likelihoodOfSuperiority() {
    if (total() == 0) {
      return 0.5;
    }
    return Erfc.value(Math.signum(0.5 - score()) * Math.sqrt(evidenceAgainst(0.5))) / 2;
  }

  /**
   * Returns the log-likelihood that is lost by holding the expected score to {@code expected}, when
   * the five probabilities are otherwise free. It is found from the constraint's Lagrange
   * multiplier, in which it is concave.
   */
  double evidenceAgainst(double expected) {
    double low = -1 / (1 - expected);
    double high = 1 / expected;
    for (int step = 0; step < BISECTIONS; step++) {
      double multiplier = (low + high) / 2;
      if (slope(expected, multiplier) > 0) {
        low = multiplier;
      } else {
        high = multiplier;
      }
    }
    double evidence = 0;
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
      if (counts[outcome] > 0) {
        evidence +=
            counts[outcome] * StrictMath.log1p((low + high) / 2 * (share(outcome) - expected));
      }
    }
    return Math.max(0, evidence);
  }

  private double slope(double expected, double multiplier) {
    double slope = 0;
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
      if (counts[outcome] > 0) {
        double excess = share(outcome) - expected;
        slope += counts[outcome] * excess / (1 + multiplier * excess);
      }
    }
    return slope;
  }

  /** Returns the sum over the pairs of the squared distance of their share from a score. */
  double squaredError(double expected) {
    double total = 0;
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
      double excess = share(outcome) - expected;
      total += counts[outcome] * excess * excess;
    }
    return total;
  }

  private static double share(int halfPoints) {
    return halfPoints / 4.0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PairCounts pairs && Arrays.equals(counts, pairs.counts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(counts);
  }

  @Override
  public String toString() {
    return Arrays.toString(counts);
  }
}
