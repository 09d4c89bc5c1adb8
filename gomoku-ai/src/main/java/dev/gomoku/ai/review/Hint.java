package dev.gomoku.ai.review;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A good move, with its reason. Immutable.
 *
 * <pre>{@code
 * Hint hint = Hint.find(engine, SearchContext.of(game, Limits.nodes(200_000)));
 * show(hint.move(), hint.describe(locale), hint.cells());
 * }</pre>
 */
public final class Hint {
  /** Why a move is suggested. Of those that are true, a hint gives the first. More may be added. */
  public enum Reason {
    /** The move wins at once. The cells are the winning run. */
    MAKES_FIVE,
    /** The opponent could have made a five, and now cannot. The cells are the four. */
    BLOCKS_FOUR,
    /** The move wins by an open four or by two fours. The cells are their other stones. */
    MAKES_OPEN_FOUR,
    /**
     * The move wins by force, and its line ends in a four that the opponent is forbidden to block.
     * The cell is that point, which may become forbidden only on the way.
     */
    SETS_TRAP,
    /** The move makes a four and an open three. The cells are their other stones. */
    MAKES_FOUR_THREE,
    /** The move wins by force. The cells are the winner's later moves in the line, in order. */
    STARTS_FORCED_WIN,
    /**
     * Every other move has been shown to lose, and this one has not. The cells are the moves by
     * which the opponent threatens to win, in order.
     */
    ONLY_DEFENSE,
    /** The opponent could have made an open four or two fours, and now cannot: with these cells. */
    BLOCKS_THREE,
    /** The search likes the move best, and has not found it to lose. There are no cells. */
    BEST_MOVE,
    /**
     * Every move loses, and this one lasts longest. The cells are the opponent's moves in the line,
     * in order.
     */
    DELAYS_LOSS;

    /** Returns a name such as {@code makes-five}, for use as a key. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** What makes a {@link Reason} more exact. More may be added. */
  public enum Detail {
    /**
     * A move that {@link Reason#MAKES_OPEN_FOUR} makes two fours, and not just one that is open.
     */
    TWO_FOURS,
    /** A {@link Reason#BEST_MOVE} makes a four. */
    FOUR,
    /** A {@link Reason#BEST_MOVE} leaves the opponent none of its four-threes and double-threes. */
    STOPS_FORK,
    /** A {@link Reason#BEST_MOVE} makes an open three. */
    OPEN_THREE;

    /** Returns a name such as {@code two-fours}, for use as a key. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static {
    JsonTree.define(Hint.class, Hint::toJson);
  }

  private final Line line;
  private final Reason reason;
  private final List<Cell> cells;
  private final @Nullable Detail detail;
  private final List<ThreatPoint> threats;

  Hint(
      Line line,
      Reason reason,
      Collection<Cell> cells,
      @Nullable Detail detail,
      List<ThreatPoint> threats) {
    this.line = line;
    this.reason = reason;
    this.cells = ImmutableSet.copyOf(cells).asList();
    this.detail = detail;
    this.threats = ImmutableList.copyOf(threats);
  }

  /**
   * Finds a hint for the side to move. The context's limits cover both the search for the move and
   * the proof of its reason; where they or a stop cut a proof short, a plainer reason is given.
   * With no limits it searches a million nodes.
   *
   * @throws IllegalArgumentException if the game is over, or every legal cell is excluded
   * @throws IllegalStateException if the engine is closed
   */
  public static Hint find(Engine engine, SearchContext context) {
    return new HintSearch(engine, context).find();
  }

  /** Returns the move, which is a pass only if no cell may be played. */
  public Move move() {
    return line.move();
  }

  /** Returns why the move is suggested. */
  public Reason reason() {
    return reason;
  }

  /** Returns the first detail that is true of the move, if any is. */
  public Optional<Detail> detail() {
    return Optional.ofNullable(detail);
  }

  /**
   * Returns what the player faces: the opponent's points of its strongest kind, before the move.
   */
  public List<ThreatPoint> threats() {
    return threats;
  }

  /**
   * Returns the plies within which the move wins, counting both sides' moves, this one and the
   * five; nothing if no forced win was found. The player's own moves are {@code (plies + 1) / 2}.
   */
  public OptionalInt pliesToWin() {
    return score().isWin() ? score().plies() : OptionalInt.empty();
  }

  /** Returns the cells to highlight, as each {@link Reason} describes them. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the score for the side that makes the move. It is a loss if nothing helps. */
  public Score score() {
    return line.score();
  }

  /** Returns the move and the play that is expected to follow it. */
  public Line line() {
    return line;
  }

  /** As {@link #describe(Locale)}, in English. */
  public String describe() {
    return describe(Locale.ENGLISH);
  }

  /**
   * Returns sentences for a beginner: the threat that the player faces, the move and its reason,
   * the outlook, and the numbered line.
   */
  public String describe(Locale locale) {
    return new HintWording(locale).full(this);
  }

  /** Returns the move and its reason alone, as for a status bar. It does not hide a loss. */
  public String describeBriefly(Locale locale) {
    return new HintWording(locale).brief(this);
  }

  @JsonValue
  private JsonFields toJson() {
    return ReviewJson.of(this);
  }

  @JsonCreator
  private static Hint fromJson(JsonInput json) {
    return ReviewJson.hint(json);
  }

  @Override
  public String toString() {
    return move() + ": " + reason.id() + ", " + score();
  }
}
