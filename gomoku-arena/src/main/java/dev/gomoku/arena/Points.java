package dev.gomoku.arena;

import dev.gomoku.arena.stats.PairCounts;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One player's wins, draws and losses, and the same games counted as pairs. Immutable. */
public final class Points {
  static final Points NONE = new Points(0, 0, PairCounts.none());

  private final long wins;
  private final long losses;
  private final PairCounts pairs;

  private Points(long wins, long losses, PairCounts pairs) {
    this.wins = wins;
    this.losses = losses;
    this.pairs = pairs;
  }

  /** Takes each game's half points. */
  Points plusPair(int one, int two) {
    return new Points(
        wins + one / 2 + two / 2, losses + (2 - one) / 2 + (2 - two) / 2, pairs.plus(one + two));
  }

  /** Returns the same games as the opponent counts them. */
  public Points reversed() {
    return new Points(losses, wins, pairs.reversed());
  }

  /** Returns the number of games. */
  public long games() {
    return 2 * pairs.total();
  }

  /** Returns the games won. */
  public long wins() {
    return wins;
  }

  /** Returns the games drawn. */
  public long draws() {
    return games() - wins - losses;
  }

  /** Returns the games lost. */
  public long losses() {
    return losses;
  }

  /** Returns the share of the points from 0 to 1, a draw counting half; ½ before any game. */
  public double score() {
    return games() == 0 ? 0.5 : pairs.score();
  }

  /** Returns the pairs, which give the Elo difference and the likelihood of superiority. */
  public PairCounts pairs() {
    return pairs;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Points points
        && wins == points.wins
        && losses == points.losses
        && pairs.equals(points.pairs);
  }

  @Override
  public int hashCode() {
    return Objects.hash(wins, losses, pairs);
  }

  /** Returns the wins, draws and losses and the score, as in "+2 =8 -0 (60.0%)". */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "+%d =%d -%d (%.1f%%)", wins, draws(), losses, 100 * score());
  }
}
