package dev.gomoku.arena.stats;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sequential probability ratio test over pairs: is the player {@code elo0} stronger than the
 * opponent (H0), or {@code elo1} (H1)? It may be asked after every pair. Immutable.
 */
public final class Sprt {
  /** What the pairs so far allow one to say. */
  public enum Verdict {
    /** The player is not {@code elo1} stronger. */
    H0,
    /** The player is more than {@code elo0} stronger. */
    H1,
    /** More games are needed. */
    UNDECIDED;

    /** Returns {@code h0}, {@code h1} or {@code undecided}, as in JSON. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final double USUAL_ERROR_RATE = 0.05;
  private static final double MAX_ELO = 1000;

  private final double elo0;
  private final double elo1;
  private final double alpha;
  private final double beta;

  private Sprt(double elo0, double elo1, double alpha, double beta) {
    this.elo0 = elo0;
    this.elo1 = elo1;
    this.alpha = alpha;
    this.beta = beta;
  }

  /**
   * Returns a test with both error rates at 5%.
   *
   * @throws IllegalArgumentException unless {@code -1000 <= elo0 < elo1 <= 1000}
   */
  public static Sprt of(double elo0, double elo1) {
    checkArgument(
        -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO,
        "the SPRT needs -1000 <= elo0 < elo1 <= 1000, not %s and %s",
        elo0,
        elo1);
    return new Sprt(elo0, elo1, USUAL_ERROR_RATE, USUAL_ERROR_RATE);
  }

  /**
   * Returns this test with other error rates.
   *
   * @param alpha the chance of accepting H1 when H0 is true
   * @param beta the chance of accepting H0 when H1 is true
   * @throws IllegalArgumentException unless both are above 0 and below 0.5
   */
  public Sprt withErrorRates(double alpha, double beta) {
    checkArgument(
        alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5,
        "the SPRT's alpha and beta must be above 0 and below 0.5, not %s and %s",
        alpha,
        beta);
    return new Sprt(elo0, elo1, alpha, beta);
  }

  /** Returns the difference under H0. */
  public double elo0() {
    return elo0;
  }

  /** Returns the difference under H1. */
  public double elo1() {
    return elo1;
  }

  /** Returns the chance of accepting H1 when H0 is true. */
  public double alpha() {
    return alpha;
  }

  /** Returns the chance of accepting H0 when H1 is true. */
  public double beta() {
    return beta;
  }

  /** Returns the log-likelihood ratio at which H0 is accepted. */
  public double lowerBound() {
    return StrictMath.log(beta / (1 - alpha));
  }

  /** Returns the log-likelihood ratio at which H1 is accepted. */
  public double upperBound() {
    return StrictMath.log((1 - beta) / alpha);
  }

  /** Returns the log-likelihood ratio of H1 to H0, each with its best-fitting rate of draws. */
  public double llr(PairCounts pairs) {
    return pairs.evidenceAgainst(Elo.expectedScore(elo0))
        - pairs.evidenceAgainst(Elo.expectedScore(elo1));
  }

  /** Returns the verdict at a log-likelihood ratio. The first that is decided ends the test. */
  public Verdict verdict(double llr) {
    return llr >= upperBound() ? Verdict.H1 : llr <= lowerBound() ? Verdict.H0 : Verdict.UNDECIDED;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sprt sprt && toString().equals(sprt.toString());
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(toString());
  }

  /** Returns text such as "Elo 0 against 10, alpha 0.05, beta 0.05", with every digit. */
  @Override
  public String toString() {
    return "Elo %s against %s, alpha %s, beta %s"
        .formatted(plain(elo0), plain(elo1), plain(alpha), plain(beta));
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
