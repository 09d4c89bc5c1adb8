package dev.gomoku.core.live;

import com.google.common.collect.ImmutableMultiset;
import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveAction.Kind;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.RecordedResult;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Where a live game stands, and how each action changes that.
 *
 * @param turnStart when the running clock was started, moved on by the length of any pause since
 * @param game the turn's game, with any end that no move has brought about
 * @param takenBack the seat of each take-back that was granted
 * @param halt the pause or the abort that holds the clock
 */
record TableState(
    TurnState turn,
    Instant turnStart,
    Proposals proposals,
    Game game,
    ImmutableMultiset<Seat> takenBack,
    @Nullable Halt halt) {
  record Halt(Ruling ruling, Instant since) {}

  static TableState first(Terms terms) {
    TurnState turn = TurnState.first(terms);
    return new TableState(
        turn, terms.start(), Proposals.NONE, turn.game, ImmutableMultiset.of(), null);
  }

  boolean isOver() {
    return game.isOver() || isAborted();
  }

  boolean isAborted() {
    return halt != null && halt.ruling() == Ruling.ABORT;
  }

  boolean isPaused() {
    return halt != null && !isOver();
  }

  /** Returns how long the clock has run in this turn. */
  Duration used(Instant now) {
    return Duration.between(turnStart, halt == null ? now : halt.since());
  }

  OptionalInt takeBacksLeft(Seat seat) {
    Integer limit = turn.terms.takeBacks();
    return limit == null ? OptionalInt.empty() : OptionalInt.of(limit - takenBack.count(seat));
  }

  Optional<RecordedResult> result() {
    return game.outcome().map(RecordedResult::of);
  }

  Side sideOf(Seat seat) {
    return turn.seatOf(Side.BLACK) == seat ? Side.BLACK : Side.WHITE;
  }

  Optional<Instant> flagFall() {
    return isOver() || isPaused() ? Optional.empty() : turn.allowance().map(turnStart::plus);
  }

  TableState afterFlagFall() {
    return endedAs(game.loseOnTime(sideOf(turn.toAct())));
  }

  Optional<LiveRefusal> refusal(Seat seat, LiveAction action) {
    if (isOver()) {
      return Optional.of(LiveRefusal.GAME_OVER);
    }
    if (isPaused() && action.kind() != Kind.RESIGN && action.kind() != Kind.FORFEIT) {
      return Optional.of(LiveRefusal.PAUSED);
    }
    return switch (action.kind()) {
      case PLAY, DECIDE ->
          seat == turn.toAct() ? turn.refusal(action) : Optional.of(LiveRefusal.NOT_YOUR_TURN);
      case OFFER_DRAW ->
          proposals.isMadeTo(seat, Kind.OFFER_DRAW)
              ? Optional.empty()
              : proposals.refusalToPropose(seat, Kind.OFFER_DRAW);
      case REQUEST_TAKE_BACK -> refusalToTakeBack(seat);
      case ACCEPT_DRAW, DECLINE_DRAW -> proposals.refusalToAnswer(seat, Kind.OFFER_DRAW);
      case ACCEPT_TAKE_BACK, DECLINE_TAKE_BACK ->
          proposals.refusalToAnswer(seat, Kind.REQUEST_TAKE_BACK);
      case RESIGN, FORFEIT -> Optional.empty();
    };
  }

  private Optional<LiveRefusal> refusalToTakeBack(Seat seat) {
    if (takeBacksLeft(seat).orElse(1) == 0) {
      return Optional.of(LiveRefusal.NO_TAKE_BACKS_LEFT);
    }
    return turn.latestTurnOf(seat).isPresent()
        ? proposals.refusalToPropose(seat, Kind.REQUEST_TAKE_BACK)
        : Optional.of(LiveRefusal.NOTHING_TO_TAKE_BACK);
  }

  /** Takes an action that has no {@link #refusal}. */
  TableState after(Seat seat, LiveAction action, Instant now) {
    return switch (action.kind()) {
      case PLAY, DECIDE -> afterTurn(seat, action, now);
      case OFFER_DRAW ->
          proposals.isMadeTo(seat, Kind.OFFER_DRAW)
              ? endedAs(game.agreeDraw())
              : with(proposals.plus(seat, Kind.OFFER_DRAW));
      case REQUEST_TAKE_BACK -> with(proposals.plus(seat, Kind.REQUEST_TAKE_BACK));
      case DECLINE_DRAW -> with(proposals.declined(Kind.OFFER_DRAW));
      case DECLINE_TAKE_BACK -> with(proposals.declined(Kind.REQUEST_TAKE_BACK));
      case ACCEPT_TAKE_BACK -> afterTakeBack(seat.opponent(), now);
      case ACCEPT_DRAW -> endedAs(game.agreeDraw());
      case RESIGN -> endedAs(game.resign(sideOf(seat)));
      case FORFEIT -> endedAs(game.forfeit(sideOf(seat)));
    };
  }

  /** Takes a pause or an abort of a game that is not over, or the end of a pause. */
  TableState after(Ruling ruling, Instant now) {
    Instant start = now.minus(used(now));
    return switch (ruling) {
      case PAUSE -> new TableState(turn, start, proposals, game, takenBack, new Halt(ruling, now));
      case RESUME -> new TableState(turn, start, proposals, game, takenBack, null);
      case ABORT ->
          new TableState(turn, start, Proposals.NONE, game, takenBack, new Halt(ruling, now));
    };
  }

  private TableState afterTurn(Seat seat, LiveAction action, Instant now) {
    TurnState next = turn.after(action, used(now));
    return new TableState(next, now, proposals.afterMoveBy(seat), next.game, takenBack, null);
  }

  private TableState afterTakeBack(Seat asker, Instant now) {
    TurnState again = turn.latestTurnOf(asker).get();
    ImmutableMultiset<Seat> granted =
        ImmutableMultiset.<Seat>builder().addAll(takenBack).add(asker).build();
    return new TableState(again, now, Proposals.NONE, again.game, granted, null);
  }

  private TableState with(Proposals others) {
    return new TableState(turn, turnStart, others, game, takenBack, halt);
  }

  private TableState endedAs(Game ended) {
    return new TableState(turn, turnStart, Proposals.NONE, ended, takenBack, halt);
  }
}
