package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.words.AiWords;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import dev.gomoku.core.support.Phrases;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How good a position is for a named side: an estimate, or a win or loss in N plies. Immutable. */
public final class Score {
  /** The largest estimate, in points. */
  public static final int MAX_ESTIMATE = ScoreScale.MAX_ESTIMATE;

  private static final int MAX_PLIES = 2_000;

  static {
    JsonTree.define(Score.class, Score::toJson);
  }

  private final Side side;
  private final int points;

  private Score(Side side, int points) {
    this.side = Objects.requireNonNull(side, "side");
    this.points = points;
  }

  /** Returns an estimate, clamped to {@link #MAX_ESTIMATE}: 0 is even, and +200 wins 70%. */
  public static Score estimate(Side side, int points) {
    return new Score(side, ScoreScale.clampEstimate(points));
  }

  /**
   * Returns the estimate that has this {@link #winChance}, to the nearest point. A chance of 0 or 1
   * gives the furthest estimate, and not a forced loss or win.
   *
   * @throws IllegalArgumentException if the chance is not from 0 to 1
   */
  public static Score ofWinChance(Side side, double chance) {
    checkArgument(chance >= 0 && chance <= 1, "a chance is from 0 to 1, not %s", chance);
    return estimate(side, ScoreScale.ofWinChance(chance));
  }

  /**
   * Returns a forced win, in so many moves of both sides, the winning move included.
   *
   * @throws IllegalArgumentException if the number is not from 0 to 2,000
   */
  public static Score winIn(Side side, int plies) {
    checkArgument(plies >= 0 && plies <= MAX_PLIES, "no game lasts %s plies", plies);
    return new Score(side, ScoreScale.WIN - plies);
  }

  /**
   * Returns a forced loss, in so many moves of both sides, the winning move included.
   *
   * @throws IllegalArgumentException if the number is not from 0 to 2,000
   */
  public static Score lossIn(Side side, int plies) {
    return winIn(side.opponent(), plies).forSide(side);
  }

  /**
   * Returns the score that has these {@link #points}.
   *
   * @throws IllegalArgumentException if none has
   */
  public static Score ofPoints(Side side, int points) {
    long size = Math.abs((long) points);
    checkArgument(
        size <= MAX_ESTIMATE || (size <= ScoreScale.WIN && size >= ScoreScale.WIN - MAX_PLIES),
        "no score has %s points",
        points);
    return new Score(side, points);
  }

  /** Returns the side whose score this is. */
  public Side side() {
    return side;
  }

  /** Returns the same judgement as a given side sees it. */
  public Score forSide(Side viewer) {
    return viewer == side ? this : new Score(viewer, -points);
  }

  /** Tells whether the side has a forced win. */
  public boolean isWin() {
    return ScoreScale.isWin(points);
  }

  /** Tells whether the opponent has a forced win. */
  public boolean isLoss() {
    return ScoreScale.isLoss(points);
  }

  /** Returns the plies to the end of a forced win or loss; nothing for an estimate. */
  public OptionalInt plies() {
    return isWin() || isLoss()
        ? OptionalInt.of(ScoreScale.WIN - Math.abs(points))
        : OptionalInt.empty();
  }

  /**
   * Returns the length of a forced win or loss as players count it, in the winner's moves with the
   * five; nothing for an estimate.
   */
  public OptionalInt moves() {
    return plies().isPresent() ? OptionalInt.of((plies().getAsInt() + 1) / 2) : OptionalInt.empty();
  }

  /**
   * Returns a number that orders one side's scores: the estimate, or beyond {@link #MAX_ESTIMATE}
   * for a win or loss, where a quicker win and a slower loss are higher.
   */
  public int points() {
    return points;
  }

  /** Returns the side's expected result from 0 to 1, a draw counting half. */
  public double winChance() {
    if (isWin() || isLoss()) {
      return isWin() ? 1 : 0;
    }
    return ScoreScale.winChance(points);
  }

  @JsonValue
  private JsonFields toJson() {
    return SearchJson.of(this);
  }

  @JsonCreator
  private static Score fromJson(JsonInput json) {
    return SearchJson.score(json);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Score score && side == score.side && points == score.points;
  }

  @Override
  public int hashCode() {
    return Objects.hash(side, points);
  }

  /** Returns English for a player, such as "Black +120 (63%)" or "White wins in 4 moves". */
  public String describe() {
    return describe(Locale.ENGLISH);
  }

  /** As {@link #describe()}, in a language. */
  public String describe(Locale locale) {
    Phrases words = AiWords.in(locale);
    return moves().isPresent()
        ? words.say(
            isWin() ? "score.wins" : "score.loses", "side", side, "moves", moves().getAsInt())
        : words.say(
            "score.estimate",
            "side",
            side,
            "points",
            (points < 0 ? "" : "+") + points,
            "percent",
            Math.round(100 * winChance()));
  }

  /** Returns text such as "Black +120 (63%)" or "White wins in 7", which counts plies. */
  @Override
  public String toString() {
    if (isWin() || isLoss()) {
      return side + (isWin() ? " wins in " : " loses in ") + plies().getAsInt();
    }
    return side + (points < 0 ? " " : " +") + points + " (" + Math.round(100 * winChance()) + "%)";
  }
}
