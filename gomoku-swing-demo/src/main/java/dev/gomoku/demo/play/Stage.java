package dev.gomoku.demo.play;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.OpeningTask;
import dev.gomoku.core.opening.Seat;
import java.util.List;
import java.util.Optional;

/**
 * One moment of a game.
 *
 * @param black the seat that holds Black
 * @param opening the opening protocol, for as long as it is under way
 */
public record Stage(Game game, Seat black, Optional<Opening> opening) {
  static Stage first(Setup setup) {
    return setup.swap2()
        ? of(OpeningProtocol.SWAP2.start(setup.rules(), setup.size()))
        : of(Game.start(setup.rules(), setup.size()));
  }

  static Stage of(Game game) {
    return new Stage(game, Seat.FIRST, Optional.empty());
  }

  static Stage of(Opening opening) {
    return new Stage(
        opening.game(),
        opening.seatOf(Side.BLACK),
        opening.isFinished() ? Optional.empty() : Optional.of(opening));
  }

  /** Returns the seat that holds a side. */
  public Seat seatOf(Side side) {
    return side == Side.BLACK ? black : black.opponent();
  }

  /** Returns the seat that is to move or to choose. */
  public Seat toAct() {
    return opening.map(Opening::toAct).orElse(seatOf(game.toMove()));
  }

  /** Returns the options, if a choice is due rather than a stone. */
  public List<OpeningAction> choices() {
    return opening
        .filter(underWay -> underWay.task() == OpeningTask.CHOOSE_SIDE)
        .map(Opening::choices)
        .orElse(List.of());
  }

  Stage play(Move move) {
    return opening.isPresent() && move instanceof Cell cell
        ? apply(new OpeningAction.Place(cell))
        : with(game.play(move));
  }

  Stage apply(OpeningAction action) {
    return of(opening.orElseThrow().apply(action));
  }

  Stage with(Game next) {
    return new Stage(next, black, Optional.empty());
  }
}
