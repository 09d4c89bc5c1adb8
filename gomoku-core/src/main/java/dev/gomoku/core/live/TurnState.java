package dev.gomoku.core.live;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.Seat;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The board and the clocks as a turn begins. It leads from the opening into play. Immutable. */
final class TurnState {
  /** How the turn before this one went. */
  record Taken(TurnState before, LiveAction action, Duration time) {}

  final Terms terms;
  final Game game;
  final @Nullable Taken previous;

  /** Kept once it is finished, since it knows who holds Black. */
  private final @Nullable Opening opening;

  private final Duration firstClock;
  private final Duration secondClock;

  private TurnState(Terms terms, Game game, @Nullable Opening opening, @Nullable Taken previous) {
    this.terms = terms;
    this.game = game;
    this.opening = opening;
    this.previous = previous;
    this.firstClock = clockAfter(previous, Seat.FIRST, terms.firstClock());
    this.secondClock = clockAfter(previous, Seat.SECOND, terms.secondClock());
  }

  static TurnState first(Terms terms) {
    Game game = terms.first();
    Opening opening =
        terms.protocol() == null ? null : terms.protocol().start(game.rules(), game.size());
    return new TurnState(terms, game, opening, null);
  }

  private static Duration clockAfter(@Nullable Taken turn, Seat seat, TimeControl control) {
    if (turn == null) {
      return control.total().orElse(Duration.ZERO);
    }
    Duration clock = turn.before().clock(seat);
    return seat == turn.before().toAct()
        ? clock.minus(turn.time()).plus(control.increment())
        : clock;
  }

  /** Means nothing unless the game's time is limited. */
  Duration clock(Seat seat) {
    return seat == Seat.FIRST ? firstClock : secondClock;
  }

  /** How long this turn may take. */
  Optional<Duration> allowance() {
    TimeControl control = terms.clock(toAct());
    Optional<Duration> limit = control.moveLimit();
    Duration clock = clock(toAct());
    boolean clockBinds =
        control.total().isPresent() && limit.map(time -> clock.compareTo(time) < 0).orElse(true);
    return clockBinds ? Optional.of(clock) : limit;
  }

  Optional<Opening> openingUnderWay() {
    return opening == null || opening.isFinished() ? Optional.empty() : Optional.of(opening);
  }

  Seat seatOf(Side side) {
    Seat black = opening == null ? Seat.FIRST : opening.seatOf(Side.BLACK);
    return side == Side.BLACK ? black : black.opponent();
  }

  Seat toAct() {
    return opening == null || opening.isFinished() ? seatOf(game.toMove()) : opening.toAct();
  }

  /** Judges a move or a decision of the seat that is to act. */
  Optional<LiveRefusal> refusal(LiveAction action) {
    if (action.kind() == LiveAction.Kind.PLAY && !action.move().isPresent()) {
      return Optional.of(LiveRefusal.OFF_BOARD);
    }
    if (opening != null && !opening.isFinished()) {
      Optional<OpeningAction> step = stepOf(action);
      return step.isPresent()
          ? opening.refusal(step.get()).map(LiveRefusal::of)
          : Optional.of(LiveRefusal.WRONG_KIND);
    }
    return action.move().isPresent()
        ? refusal(action.move().get())
        : Optional.of(LiveRefusal.WRONG_KIND);
  }

  private Optional<LiveRefusal> refusal(Move move) {
    if (move == Pass.PASS && !terms.passing() && !game.position().legalCells().isEmpty()) {
      return Optional.of(LiveRefusal.NO_PASSING);
    }
    Optional<Refusal> refusal = game.refusal(move);
    return refusal
        .filter(reason -> !(terms.foulsLose() && reason.foul().isPresent()))
        .map(LiveRefusal::of);
  }

  private static Optional<OpeningAction> stepOf(LiveAction action) {
    return action.move().orElse(null) instanceof Cell cell
        ? Optional.of(new OpeningAction.Place(cell))
        : action.decision();
  }

  /** Returns the next turn, after an action that has no {@link #refusal}. */
  TurnState after(LiveAction action, Duration time) {
    Taken taken = new Taken(this, action, time);
    if (opening != null && !opening.isFinished()) {
      Opening next = opening.apply(stepOf(action).get());
      return new TurnState(terms, next.game(), next, taken);
    }
    return new TurnState(terms, game.playRefereed(action.move().get()), opening, taken);
  }

  /** Returns the start of a seat's latest turn before this one. */
  Optional<TurnState> latestTurnOf(Seat seat) {
    for (Taken taken = previous; taken != null; taken = taken.before().previous) {
      if (taken.before().toAct() == seat) {
        return Optional.of(taken.before());
      }
    }
    return Optional.empty();
  }
}
