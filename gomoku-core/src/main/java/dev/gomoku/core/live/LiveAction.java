package dev.gomoku.core.live;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a seat does in a {@link LiveGame}. Immutable. Each prints as a short text that
 * {@link #parse} reads, so it can go over a network as it is.
 */
public final class LiveAction {
  /** What an action does. More may be added. */
  public enum Kind {
    /** Places a stone, in the opening or after it, or passes. */
    PLAY,
    /** Makes any other decision of the opening protocol, such as the choice of a colour. */
    DECIDE,
    /** Offers a draw. */
    OFFER_DRAW,
    /** Accepts the opponent's offer of a draw. */
    ACCEPT_DRAW,
    /** Declines it. */
    DECLINE_DRAW,
    /** Asks to take one's own last move back. */
    REQUEST_TAKE_BACK,
    /** Grants the opponent's request. */
    ACCEPT_TAKE_BACK,
    /** Declines it. */
    DECLINE_TAKE_BACK,
    /** Gives the game up. */
    RESIGN,
    /** Loses by a referee's decision, as for leaving the table. */
    FORFEIT;

    @JsonValue
    private String toJson() {
      return name();
    }

    @JsonCreator
    private static Kind fromJson(String text) {
      return JsonInput.constant(values(), text);
    }
  }

  /**
   * Offers a draw, until the opponent answers or moves. If the opponent has offered one too, it
   * accepts that.
   */
  public static final LiveAction OFFER_DRAW = plain(Kind.OFFER_DRAW);

  /** Accepts the opponent's offer of a draw. */
  public static final LiveAction ACCEPT_DRAW = plain(Kind.ACCEPT_DRAW);

  /** Declines the opponent's offer of a draw. */
  public static final LiveAction DECLINE_DRAW = plain(Kind.DECLINE_DRAW);

  /** Asks to go back to before one's own last move. It stands until an answer, or any move. */
  public static final LiveAction REQUEST_TAKE_BACK = plain(Kind.REQUEST_TAKE_BACK);

  /** Grants the opponent's request. The clocks go back too. */
  public static final LiveAction ACCEPT_TAKE_BACK = plain(Kind.ACCEPT_TAKE_BACK);

  /** Declines the opponent's request. */
  public static final LiveAction DECLINE_TAKE_BACK = plain(Kind.DECLINE_TAKE_BACK);

  /** Gives the game up, on either seat's turn. */
  public static final LiveAction RESIGN = plain(Kind.RESIGN);

  /** Loses by a referee's decision. A server applies it for the seat that is at fault. */
  public static final LiveAction FORFEIT = plain(Kind.FORFEIT);

  /** The actions that need no turn. */
  static final ImmutableList<LiveAction> PLAIN =
      ImmutableList.of(
          OFFER_DRAW,
          ACCEPT_DRAW,
          DECLINE_DRAW,
          REQUEST_TAKE_BACK,
          ACCEPT_TAKE_BACK,
          DECLINE_TAKE_BACK,
          RESIGN,
          FORFEIT);

  private static final BoardSize LARGEST = BoardSize.square(BoardSize.MAX_SIDE);
  private static final Pattern POINT = Pattern.compile("(-?\\d{1,10}) *, *(-?\\d{1,10})");

  private final Kind kind;

  /** A {@link Move}, an {@link OpeningAction}, or else the action's text. */
  private final Object content;

  private LiveAction(Kind kind, Object content) {
    this.kind = kind;
    this.content = Objects.requireNonNull(content);
  }

  private static LiveAction plain(Kind kind) {
    return new LiveAction(kind, Ascii.toLowerCase(kind.name()).replace('_', '-'));
  }

  /** Places a stone, or passes. */
  public static LiveAction play(Move move) {
    return new LiveAction(Kind.PLAY, move);
  }

  /**
   * Places a stone in column {@code x} and row {@code y}, both from 0 at the bottom left. Any
   * numbers will do: a game refuses a point that is off its board.
   */
  public static LiveAction play(int x, int y) {
    return LARGEST
        .cellAt(x, y)
        .map(LiveAction::play)
        .orElseGet(() -> new LiveAction(Kind.PLAY, x + "," + y));
  }

  /** Takes a step of the opening protocol. Placing a stone is the same as {@link #play(Move)}. */
  public static LiveAction of(OpeningAction step) {
    return step instanceof OpeningAction.Place place
        ? play(place.cell())
        : new LiveAction(Kind.DECIDE, step);
  }

  /**
   * Reads a move such as {@code h8}, {@code 7,7} or {@code pass}; what {@link OpeningAction#parse}
   * reads; or the name of a constant, such as {@code offer-draw}. Letter case does not matter.
   *
   * @throws IllegalArgumentException if the text is none of these
   */
  @JsonCreator
  public static LiveAction parse(String text) {
    TextLimit.checkAction(text);
    String plain = Ascii.toLowerCase(text.trim());
    for (LiveAction action : PLAIN) {
      if (action.content.equals(plain.replace(' ', '-').replace('_', '-'))) {
        return action;
      }
    }
    try {
      return parseTurn(plain);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          TextLimit.quote(text) + " is not an action such as h8, pass, black, offer-draw or resign",
          e);
    }
  }

  private static LiveAction parseTurn(String plain) {
    Matcher point = POINT.matcher(plain);
    if (point.matches()) {
      return play(Integer.parseInt(point.group(1)), Integer.parseInt(point.group(2)));
    }
    return plain.equals(Pass.PASS.toString()) ? play(Pass.PASS) : of(OpeningAction.parse(plain));
  }

  /** Returns what the action does. */
  public Kind kind() {
    return kind;
  }

  /** Returns the move of a {@link Kind#PLAY}, unless its point is on no board at all. */
  public Optional<Move> move() {
    return content instanceof Move move ? Optional.of(move) : Optional.empty();
  }

  /** Returns the decision of a {@link Kind#DECIDE}. */
  public Optional<OpeningAction> decision() {
    return content instanceof OpeningAction step ? Optional.of(step) : Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LiveAction action && content.equals(action.content);
  }

  @Override
  public int hashCode() {
    return content.hashCode();
  }

  /** Returns the text that {@link #parse} reads. */
  @JsonValue
  @Override
  public String toString() {
    return content.toString();
  }
}
