package dev.gomoku.core.live;

import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveAction.Kind;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.RecordedResult;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * Where a live game stands, and how each action changes that.
 *
 * @param turnStart when the running clock was started
 * @param game the turn's game, with any end that no move has brought about
 */
record TableState(TurnState turn, Instant turnStart, Proposals proposals, Game game) {
  static TableState first(Terms terms) {
    return beginning(TurnState.first(terms), terms.start(), Proposals.NONE);
  }

  private static TableState beginning(TurnState turn, Instant now, Proposals proposals) {
    return new TableState(turn, now, proposals, turn.game);
  }

  boolean isOver() {
    return game.isOver();
  }

  Optional<RecordedResult> result() {
    return game.outcome().map(RecordedResult::of);
  }

  Side sideOf(Seat seat) {
    return turn.seatOf(Side.BLACK) == seat ? Side.BLACK : Side.WHITE;
  }

  Optional<Instant> flagFall() {
    return isOver() ? Optional.empty() : turn.allowance().map(turnStart::plus);
  }

  TableState afterFlagFall() {
    return endedAs(game.loseOnTime(sideOf(turn.toAct())));
  }

  Optional<LiveRefusal> refusal(Seat seat, LiveAction action) {
    if (isOver()) {
      return Optional.of(LiveRefusal.GAME_OVER);
    }
    return switch (action.kind()) {
      case PLAY, DECIDE ->
          seat == turn.toAct() ? turn.refusal(action) : Optional.of(LiveRefusal.NOT_YOUR_TURN);
      case OFFER_DRAW ->
          proposals.isMadeTo(seat, Kind.OFFER_DRAW)
              ? Optional.empty()
              : proposals.refusalToPropose(seat, Kind.OFFER_DRAW);
      case REQUEST_TAKE_BACK ->
          turn.latestTurnOf(seat).isPresent()
              ? proposals.refusalToPropose(seat, Kind.REQUEST_TAKE_BACK)
              : Optional.of(LiveRefusal.NOTHING_TO_TAKE_BACK);
      case ACCEPT_DRAW, DECLINE_DRAW -> proposals.refusalToAnswer(seat, Kind.OFFER_DRAW);
      case ACCEPT_TAKE_BACK, DECLINE_TAKE_BACK ->
          proposals.refusalToAnswer(seat, Kind.REQUEST_TAKE_BACK);
      case RESIGN, FORFEIT -> Optional.empty();
    };
  }

  /** Takes an action that has no {@link #refusal}. */
  TableState after(Seat seat, LiveAction action, Instant now) {
    return switch (action.kind()) {
      case PLAY, DECIDE ->
          beginning(
              turn.after(action, Duration.between(turnStart, now)),
              now,
              proposals.afterMoveBy(seat));
      case OFFER_DRAW ->
          proposals.isMadeTo(seat, Kind.OFFER_DRAW)
              ? endedAs(game.agreeDraw())
              : with(proposals.plus(seat, Kind.OFFER_DRAW));
      case REQUEST_TAKE_BACK -> with(proposals.plus(seat, Kind.REQUEST_TAKE_BACK));
      case DECLINE_DRAW -> with(proposals.declined(Kind.OFFER_DRAW));
      case DECLINE_TAKE_BACK -> with(proposals.declined(Kind.REQUEST_TAKE_BACK));
      case ACCEPT_TAKE_BACK ->
          beginning(turn.latestTurnOf(seat.opponent()).get(), now, Proposals.NONE);
      case ACCEPT_DRAW -> endedAs(game.agreeDraw());
      case RESIGN -> endedAs(game.resign(sideOf(seat)));
      case FORFEIT -> endedAs(game.forfeit(sideOf(seat)));
    };
  }

  private TableState with(Proposals others) {
    return new TableState(turn, turnStart, others, game);
  }

  private TableState endedAs(Game ended) {
    return new TableState(turn, turnStart, Proposals.NONE, ended);
  }
}
