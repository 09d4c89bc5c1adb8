package dev.gomoku.ai.review;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.players.openings.EngineOpenings;
import dev.gomoku.ai.words.AiWords;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningTask;
import java.util.Locale;

/**
 * A good step in an opening protocol, with a reason that a UI can put into words. It is what the
 * engine would do. Immutable.
 */
public final class OpeningHint {
  /** Why a step is suggested. More may be added. */
  public enum Reason {
    /** The protocol leaves no choice. */
    ONLY_CHOICE,
    /** The stone is one of several that are placed before a swap, and any near one will do. */
    FREE_STONE,
    /**
     * The opponent will choose a side, and this stone or number leaves the two most nearly even.
     */
    EVENS_THE_SIDES,
    /** No swap is coming, and the search likes this stone best. */
    BEST_MOVE,
    /** The search prefers this side. */
    BETTER_SIDE,
    /** Taking White leaves the fifth move to the opponent, and the last choice of sides to you. */
    KEEPS_LAST_SWAP,
    /** Black stands well even after the weakest of its ten best fifth moves. */
    TEN_GOOD_MOVES,
    /** These are Black's best fifth moves. */
    BEST_OFFERS,
    /** This is the weakest of Black's fifth moves. */
    WEAKEST_OFFER;

    /** Returns a name such as {@code better-side}, for use as a key. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final OpeningAction action;
  private final Reason reason;

  private OpeningHint(OpeningAction action, Reason reason) {
    this.action = action;
    this.reason = reason;
  }

  /**
   * Finds a hint for the seat that is to act, within the context's limits.
   *
   * @throws IllegalArgumentException if the opening is finished
   * @throws IllegalStateException if the engine is closed
   */
  public static OpeningHint find(Engine engine, Opening opening, SearchContext context) {
    OpeningAction action = engine.chooseOpening(opening, context);
    return new OpeningHint(
        action, opening.choices().size() == 1 ? Reason.ONLY_CHOICE : reasonFor(opening, action));
  }

  private static Reason reasonFor(Opening opening, OpeningAction action) {
    return switch (opening.task()) {
      case PLACE -> reasonForStone(opening.apply(action));
      case CHOOSE_SIDE -> reasonForSide(opening, action);
      case NAME_NUMBER -> Reason.EVENS_THE_SIDES;
      case OFFER -> Reason.BEST_OFFERS;
      case KEEP -> Reason.WEAKEST_OFFER;
      case FINISHED -> throw new AssertionError("the engine takes no step in a finished opening");
    };
  }

  private static Reason reasonForStone(Opening next) {
    if (!EngineOpenings.hasSwapAhead(next)) {
      return Reason.BEST_MOVE;
    }
    return next.task() == OpeningTask.PLACE ? Reason.FREE_STONE : Reason.EVENS_THE_SIDES;
  }

  private static Reason reasonForSide(Opening opening, OpeningAction action) {
    if (!opening.choices().contains(OpeningAction.Branch.OFFER_TEN)) {
      return Reason.BETTER_SIDE;
    }
    return action == OpeningAction.Branch.OFFER_TEN
        ? Reason.TEN_GOOD_MOVES
        : Reason.KEEPS_LAST_SWAP;
  }

  /** Returns the step, which the opening accepts. */
  public OpeningAction action() {
    return action;
  }

  /** Returns why the step is suggested. */
  public Reason reason() {
    return reason;
  }

  /** Returns a sentence for a player, such as "Take Black, who stands better." */
  public String describe(Locale locale) {
    String key = reason.id();
    Object choice = action;
    if (action instanceof OpeningAction.ChooseSide chosen) {
      choice = chosen.side();
    } else if (action instanceof OpeningAction.Offer offer) {
      choice = offer.cells();
    } else if (action instanceof OpeningAction.Keep keep) {
      choice = keep.cell();
    } else if (action instanceof OpeningAction.NameNumber named) {
      choice = named.number();
      key = reason == Reason.ONLY_CHOICE ? key : "number";
    } else if (action == OpeningAction.Branch.ADD_TWO) {
      key = "add-two";
    }
    return AiWords.in(locale).say("opening-hint." + key, "choice", choice);
  }

  @Override
  public String toString() {
    return action + ": " + reason.id();
  }
}
