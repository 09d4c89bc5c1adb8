package dev.gomoku.core.opening;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningAction.Branch;
import dev.gomoku.core.opening.OpeningAction.ChooseSide;
import dev.gomoku.core.opening.OpeningAction.Keep;
import dev.gomoku.core.opening.OpeningAction.NameNumber;
import dev.gomoku.core.opening.OpeningAction.Offer;
import dev.gomoku.core.opening.OpeningAction.Place;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An {@link OpeningProtocol} under way: who is to act, and what they may do. It is finished as soon
 * as the sides are settled and the next move is an ordinary one. Immutable.
 *
 * <pre>{@code
 * Opening opening = OpeningProtocol.SWAP2.start(Rules.standard());
 * while (!opening.isFinished()) {
 *   opening = opening.apply(ask(opening.toAct(), opening.prompt()));
 * }
 * Game game = opening.game();
 * }</pre>
 */
public final class Opening {
  static {
    JsonTree.define(Opening.class, Opening::toJson, Opening::fromJson);
  }

  private final OpeningProtocol protocol;
  private final Game game;
  private final Seat black;
  private final List<Step> stepsLeft;
  private final List<OpeningAction> actions;

  private Opening(
      OpeningProtocol protocol,
      Game game,
      Seat black,
      List<Step> stepsLeft,
      List<OpeningAction> actions) {
    this.protocol = protocol;
    this.game = game;
    this.black = black;
    this.stepsLeft = stepsLeft;
    this.actions = actions;
  }

  static Opening start(OpeningProtocol protocol, Game empty, List<Step> steps) {
    return new Opening(protocol, empty, Seat.FIRST, steps, ImmutableList.of());
  }

  /** Returns the protocol. */
  public OpeningProtocol protocol() {
    return protocol;
  }

  /** Returns the stones placed so far, as a game. An offer is in it only once it is kept. */
  public Game game() {
    return game;
  }

  /** Returns the actions so far, in order. Applying them to a new opening gives this one. */
  public List<OpeningAction> actions() {
    return actions;
  }

  /** Tells whether ordinary play goes on from here. */
  public boolean isFinished() {
    return stepsLeft.isEmpty();
  }

  /** Returns who is to act; once the opening is finished, who makes the next move. */
  public Seat toAct() {
    return seatOf(isFinished() ? game.toMove() : step().actor());
  }

  /** Returns the side that a player holds, which is provisional until the opening is finished. */
  public Side sideOf(Seat seat) {
    return Objects.requireNonNull(seat, "seat") == black ? Side.BLACK : Side.WHITE;
  }

  /** Returns the player who holds a side. */
  public Seat seatOf(Side side) {
    return Objects.requireNonNull(side, "side") == Side.BLACK ? black : black.opponent();
  }

  /** Returns the kind of action that is due. */
  public OpeningTask task() {
    return isFinished() ? OpeningTask.FINISHED : step().task();
  }

  private Step step() {
    return stepsLeft.get(0);
  }

  /** Returns the cells that may now be placed on, offered or kept; none for the other tasks. */
  public List<Cell> cells() {
    return switch (task()) {
      case PLACE, OFFER ->
          game.board().emptyCells().stream()
              .filter(cell -> stoneRefusal(cell) == null)
              .collect(toImmutableList());
      case KEEP -> ((Offer) actions.get(actions.size() - 1)).cells();
      case CHOOSE_SIDE, NAME_NUMBER, FINISHED -> ImmutableList.of();
    };
  }

  /**
   * Returns every action that may be taken now. Offers are too many to list, so there are none for
   * {@link OpeningTask#OFFER}.
   */
  public List<OpeningAction> choices() {
    ImmutableList.Builder<OpeningAction> choices = ImmutableList.builder();
    switch (task()) {
      case PLACE -> cells().forEach(cell -> choices.add(new Place(cell)));
      case KEEP -> cells().forEach(cell -> choices.add(new Keep(cell)));
      case CHOOSE_SIDE -> {
        choices.add(new ChooseSide(Side.BLACK), new ChooseSide(Side.WHITE));
        Optional.ofNullable(step().branch()).ifPresent(choices::add);
      }
      case NAME_NUMBER -> {
        for (int number = step().min(); number <= step().max(); number++) {
          choices.add(new NameNumber(number));
        }
      }
      case OFFER, FINISHED -> {}
    }
    return choices.build();
  }

  /** Returns how many fifth moves Black offers, if there is an offer and its size is known. */
  public OptionalInt offerCount() {
    for (OpeningAction action : actions) {
      if (action instanceof NameNumber named) {
        return OptionalInt.of(named.number());
      }
      if (action == Branch.OFFER_TEN) {
        return OptionalInt.of(10);
      }
    }
    return protocol == OpeningProtocol.RIF ? OptionalInt.of(2) : OptionalInt.empty();
  }

  /**
   * Returns a cell and those that are symmetric to it, of which an offer may hold only one. Every
   * rotation and reflection that maps the stones onto themselves, colours kept, counts, whether or
   * not it is about the centre of the board.
   */
  public Set<Cell> symmetricCells(Cell cell) {
    return ImmutableSet.copyOf(ShapeSymmetry.images(game.board(), cell));
  }

  /** Returns what is due in English, such as "place move 3 (Black) in the central 5x5". */
  public String prompt() {
    return switch (task()) {
      case PLACE -> "place move " + (game.ply() + 1) + " (" + game.toMove() + ") " + step().zone();
      case CHOOSE_SIDE -> "choose " + Joiner.on(" or ").join(choices());
      case NAME_NUMBER -> "name a number of fifth moves from 1 to " + step().max();
      case OFFER -> {
        int count = offerCount().getAsInt();
        yield "offer " + count + (count == 1 ? " fifth move" : " fifth moves, no two symmetric");
      }
      case KEEP -> "keep one of " + Joiner.on(' ').join(cells());
      case FINISHED -> "play move " + (game.ply() + 1) + " (" + game.toMove() + ")";
    };
  }

  /** Returns why an action may not be taken now; nothing if it may. */
  public Optional<OpeningRefusal> refusal(OpeningAction action) {
    Objects.requireNonNull(action, "action");
    return Optional.ofNullable(isFinished() ? OpeningRefusal.FINISHED : stepRefusal(action));
  }

  private @Nullable OpeningRefusal stepRefusal(OpeningAction action) {
    OpeningTask task = task();
    if (task == OpeningTask.PLACE && action instanceof Place place) {
      return stoneRefusal(place.cell());
    }
    if (task == OpeningTask.OFFER && action instanceof Offer offer) {
      return offerRefusal(offer.cells());
    }
    if (choices().contains(action)) {
      return null;
    }
    if (task == OpeningTask.NAME_NUMBER && action instanceof NameNumber) {
      return OpeningRefusal.NUMBER_OUT_OF_RANGE;
    }
    return task == OpeningTask.KEEP && action instanceof Keep
        ? OpeningRefusal.NOT_OFFERED
        : OpeningRefusal.WRONG_KIND;
  }

  // No opening has enough stones for a forbidden shape or a win.
  private @Nullable OpeningRefusal stoneRefusal(Cell cell) {
    if (!game.size().contains(cell)) {
      return OpeningRefusal.OFF_BOARD;
    }
    if (!game.board().isEmpty(cell)) {
      return OpeningRefusal.OCCUPIED;
    }
    Cell center = game.size().center();
    int distance = Math.max(Math.abs(cell.x() - center.x()), Math.abs(cell.y() - center.y()));
    if (distance < step().min()) {
      return OpeningRefusal.TOO_NEAR_CENTER;
    }
    return distance > step().max() ? OpeningRefusal.TOO_FAR_FROM_CENTER : null;
  }

  private @Nullable OpeningRefusal offerRefusal(List<Cell> offers) {
    if (offers.size() != offerCount().getAsInt()) {
      return OpeningRefusal.WRONG_OFFER_COUNT;
    }
    Set<Cell> covered = new HashSet<>();
    for (Cell offer : offers) {
      OpeningRefusal refusal = stoneRefusal(offer);
      if (refusal != null) {
        return refusal;
      }
      if (covered.contains(offer)) {
        return OpeningRefusal.SYMMETRIC_OFFERS;
      }
      covered.addAll(symmetricCells(offer));
    }
    return null;
  }

  /**
   * Returns the opening after an action by the player {@link #toAct}.
   *
   * @throws IllegalArgumentException if the action has a {@link #refusal}
   */
  public Opening apply(OpeningAction action) {
    Optional<OpeningRefusal> refusal = refusal(action);
    if (refusal.isPresent()) {
      throw new IllegalArgumentException(
          "cannot accept '" + action + "': " + refusal.get().description() + "; " + prompt());
    }
    Game next = game;
    Seat nextBlack = black;
    List<Step> steps = stepsLeft.subList(1, stepsLeft.size());
    if (action instanceof Place place) {
      next = game.play(place.cell());
    } else if (action instanceof Keep keep) {
      next = game.play(keep.cell());
    } else if (action instanceof ChooseSide choice) {
      nextBlack = choice.side() == Side.BLACK ? toAct() : toAct().opponent();
    } else if (action instanceof Branch branch) {
      steps = Step.after(branch);
    }
    List<OpeningAction> history =
        ImmutableList.<OpeningAction>builder().addAll(actions).add(action).build();
    return new Opening(protocol, next, nextBlack, steps, history);
  }

  @JsonValue
  private JsonFields toJson() {
    return OpeningJson.of(this);
  }

  @JsonCreator
  private static Opening fromJson(JsonInput json) {
    return OpeningJson.opening(json.versioned());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Opening opening
        && protocol == opening.protocol
        && actions.equals(opening.actions)
        && game.equals(opening.game);
  }

  @Override
  public int hashCode() {
    return Objects.hash(protocol, actions, game);
  }

  /** Returns the protocol and the actions, such as {@code swap2 [h8, h9, k6, black]}. */
  @Override
  public String toString() {
    return protocol + " " + actions;
  }
}
