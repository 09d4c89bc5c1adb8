package dev.gomoku.ai.review;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Review} says of one move. Scores are for the side that made it. Immutable. */
public final class ReviewedMove {
  /** What was wrong with a move. More may be added. */
  public enum Mark {
    /**
     * Another move was better by at least 15 percentage points, or avoided a forced loss; or this
     * move ignored a threat.
     */
    MISTAKE,
    /**
     * Another move was better by at least 30 percentage points of win chance, or by 10 where this
     * one loses within three moves.
     */
    BLUNDER,
    /** Another move won by force, and no forced win was found after this one. */
    MISSED_WIN;

    /** Returns a name such as {@code missed-win}, for use as a key. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static {
    JsonTree.define(ReviewedMove.class, ReviewedMove::toJson);
  }

  private final int number;
  private final Move move;
  private final Score score;
  private final @Nullable Line better;
  private final @Nullable Mark mark;
  private final @Nullable ThreatPoint ignored;

  ReviewedMove(
      int number,
      Move move,
      Score score,
      @Nullable Line better,
      @Nullable Mark mark,
      @Nullable ThreatPoint ignored) {
    this.ignored = ignored;
    this.number = number;
    this.move = move;
    this.score = score;
    this.better = better;
    this.mark = mark;
  }

  ReviewedMove unjudged() {
    return new ReviewedMove(number, move, score, null, null, null);
  }

  /** Returns the move's number from 1, so that it was played in {@code game.atPly(number - 1)}. */
  public int number() {
    return number;
  }

  /** Returns the side that made the move. */
  public Side side() {
    return score.side();
  }

  /** Returns the move that was played. */
  public Move move() {
    return move;
  }

  /** Returns the move's score. The plies of a win or loss count this move, as a search's do. */
  public Score score() {
    return score;
  }

  /** Returns a side's expected result after the move, from 0 to 1, a draw counting half. */
  public double winChance(Side side) {
    return score.forSide(side).winChance();
  }

  /** Returns the better move, if one was clearly better. Every marked move has one. */
  public Optional<Move> betterMove() {
    return betterLine().map(Line::move);
  }

  /** Returns the {@link #betterMove} with its score and the play that is expected to follow it. */
  public Optional<Line> betterLine() {
    return Optional.ofNullable(better);
  }

  /** Returns how much more win chance the better move had, from 0 to 1; 0 if there was none. */
  public double cost() {
    return better == null ? 0 : Math.max(0, better.score().winChance() - score.winChance());
  }

  /** Returns what was wrong with the move, if anything. */
  public Optional<Mark> mark() {
    return Optional.ofNullable(mark);
  }

  /**
   * Returns the opponent's four or open three, if the move left it standing although it could be
   * blocked. Such a move is marked even in a lost position.
   */
  public Optional<ThreatPoint> ignoredThreat() {
    return Optional.ofNullable(ignored);
  }

  /** Returns sentences for the player: what was wrong with the move, and how things then stand. */
  public String describe(Locale locale) {
    return new ReviewWording(locale).explanation(this);
  }

  /** Returns a short comment, as in a record: "White 8%. Blunder. Better was h6 (47%)." */
  public String comment(Locale locale) {
    return new ReviewWording(locale).comment(this);
  }

  @JsonValue
  private JsonFields toJson() {
    return ReviewJson.of(this);
  }

  @JsonCreator
  private static ReviewedMove fromJson(JsonInput unused) {
    throw JsonInput.writeOnly("a reviewed move", "the threat that it ignored");
  }

  /** Returns English such as "12. g7: White 8%. Blunder. Better was h6 (47%)." */
  @Override
  public String toString() {
    return number + ". " + move + ": " + comment(Locale.ENGLISH);
  }
}
