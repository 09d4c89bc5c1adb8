package dev.gomoku.ai.review;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.core.Game;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Where a game was won and lost. Immutable.
 *
 * <pre>{@code
 * Review review = Review.of(record, engine, Limits.nodes(100_000));
 * review.turningPoint().ifPresent(System.out::println);
 * }</pre>
 *
 * <p>A move is blamed only if another holds up when it is followed just as far, with the same side
 * to move at the end. Under a node limit a review is repeatable.
 */
public final class Review {
  /** Hears of a review's progress, on the reviewing thread. */
  @FunctionalInterface
  public interface Listener {
    /** One more move has been reviewed. The last move of the game comes first. */
    void onMove(ReviewedMove move, int done, int total);
  }

  static {
    JsonTree.define(Review.class, Review::toJson);
  }

  private final Game game;
  private final List<ReviewedMove> moves;
  private final boolean complete;
  private final int openingStones;

  Review(Game game, List<ReviewedMove> moves, boolean complete, int openingStones) {
    this.openingStones = openingStones;
    this.game = game;
    this.moves = ImmutableList.copyOf(moves);
    this.complete = complete;
  }

  /**
   * Reviews a record's main line, {@linkplain #withOpeningStones without judging} the stones of its
   * opening protocol.
   *
   * @throws IllegalArgumentException if nothing is limited
   * @throws IllegalStateException if the engine is closed
   */
  public static Review of(GameRecord record, Engine engine, Limits perPosition) {
    return of(record.game(), engine, perPosition).withOpeningStones(record.openingStones());
  }

  /**
   * As {@link #of(Game, Engine, Limits, StopSignal, Listener)}, to the end and in silence.
   *
   * @throws IllegalArgumentException if nothing is limited
   * @throws IllegalStateException if the engine is closed
   */
  public static Review of(Game game, Engine engine, Limits perPosition) {
    return of(game, engine, perPosition, StopSignal.never(), (move, done, total) -> {});
  }

  /**
   * Reviews a game, finished or not, from its last move back to its first. A stop or an interrupt
   * ends the review with the moves done so far.
   *
   * @param perPosition the limits for each position of the game, and for each that is looked at to
   *     confirm a better move
   * @throws IllegalArgumentException if nothing is limited
   * @throws IllegalStateException if the engine is closed
   */
  public static Review of(
      Game game, Engine engine, Limits perPosition, StopSignal stop, Listener listener) {
    checkArgument(!perPosition.equals(Limits.none()), "a review needs a limit for each position");
    Reviewer reviewer = new Reviewer(game, new Lookahead(engine, perPosition, stop));
    int total = reviewer.movesLeft();
    List<ReviewedMove> backwards = new ArrayList<>();
    while (reviewer.movesLeft() > 0) {
      ReviewedMove move = reviewer.reviewPrevious();
      // A search that was cut short is no ground for a verdict.
      if (stop.isRequested() || Thread.currentThread().isInterrupted()) {
        break;
      }
      backwards.add(move);
      listener.onMove(move, backwards.size(), total);
    }
    return new Review(game, Lists.reverse(backwards), backwards.size() == total, 0);
  }

  /**
   * Returns this review of a game whose first moves belong to an opening protocol. They were chosen
   * to keep the sides even, or under a restriction, so they keep their scores and get no blame.
   *
   * @throws IllegalArgumentException if the number is negative
   */
  public Review withOpeningStones(int stones) {
    checkArgument(stones >= 0, "an opening cannot have %s stones", stones);
    List<ReviewedMove> spared = new ArrayList<>(moves);
    spared.replaceAll(move -> move.number() > stones ? move : move.unjudged());
    return new Review(game, spared, complete, Math.max(stones, openingStones));
  }

  /** Returns the game that was reviewed. */
  public Game game() {
    return game;
  }

  /**
   * Returns the moves in the order of play, with a foul that ended the game as the last. A review
   * that was stopped lacks the earliest.
   */
  public List<ReviewedMove> moves() {
    return moves;
  }

  /** Tells whether every move was reviewed. */
  public boolean isComplete() {
    return complete;
  }

  /**
   * Returns the move that lost the game, which is the foul if one ended it. Otherwise, of the
   * loser's moves since it was last ahead, that is the last marked one from a win chance of 30% or
   * more, or else the one with the best alternative, or else the first of {@link #costliestMoves}.
   * The loser is whoever is left with under 25% on the board, whatever the players declared.
   * Nothing if there is no loser, or it made no move.
   */
  public Optional<ReviewedMove> turningPoint() {
    return game.foul().isPresent() && !moves.isEmpty()
        ? Optional.of(moves.get(moves.size() - 1))
        : Decline.of(moves, openingStones).flatMap(Decline::turningPoint);
  }

  /**
   * Returns up to three of the loser's moves across which its win chance fell most, the steepest
   * fall first; none if there is no loser. A game can slip away with no move that is marked.
   */
  public List<ReviewedMove> costliestMoves() {
    return Decline.of(moves, openingStones).map(Decline::steepestFalls).orElse(ImmutableList.of());
  }

  /** Returns the game as a record with the review in it, as {@link #annotate} writes it. */
  public GameRecord toRecord() {
    return toRecord(Locale.ENGLISH);
  }

  /** As {@link #toRecord()}, with the comments in a language. */
  public GameRecord toRecord(Locale locale) {
    return annotate(GameRecord.of(game), locale);
  }

  /**
   * Returns a record of the game with the review added: an English comment on each move, marks, and
   * the better moves as variations. All that the record holds is kept, its own marks included.
   *
   * @throws IllegalArgumentException if the record's main line is not the game that was reviewed
   */
  public GameRecord annotate(GameRecord record) {
    return annotate(record, Locale.ENGLISH);
  }

  /**
   * As {@link #annotate(GameRecord)}, with the comments in a language.
   *
   * @throws IllegalArgumentException if the record's main line is not the game that was reviewed
   */
  public GameRecord annotate(GameRecord record, Locale locale) {
    Game recorded = record.game();
    List<MoveNode> nodes = record.moveNodes();
    checkArgument(
        recorded.ply() >= game.ply()
            && recorded.atPly(game.ply()).equals(game.atPly(game.ply()))
            && moves.stream().allMatch(move -> isAmong(nodes, move)),
        "the record is not of the game that was reviewed");
    return Annotator.annotate(
        record, withOpeningStones(record.openingStones()), new ReviewWording(locale));
  }

  private static boolean isAmong(List<MoveNode> nodes, ReviewedMove move) {
    return move.number() <= nodes.size()
        && nodes.get(move.number() - 1).move().equals(Optional.of(move.move()));
  }

  /** Returns sentences that name the {@link #turningPoint} and the {@link #costliestMoves}. */
  public String describe(Locale locale) {
    return new ReviewWording(locale).summary(this);
  }

  @JsonValue
  private JsonFields toJson() {
    return ReviewJson.of(this);
  }

  @JsonCreator
  private static Review fromJson(JsonInput unused) {
    throw JsonInput.writeOnly("a review", "its game; store toRecord() instead");
  }

  /** Returns the moves in English, one a line. */
  @Override
  public String toString() {
    return moves.stream().map(ReviewedMove::toString).collect(Collectors.joining("\n"));
  }
}
