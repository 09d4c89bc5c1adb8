package dev.gomoku.ai.protocol.brain;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.players.request.SharedLimits;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import java.util.List;
import java.util.function.Function;

/** Works out the answer to a SWAP2BOARD, which is several turns of an {@link Opening} at once. */
final class Swap2Answer {
  private Swap2Answer() {}

  static Opening after(List<Cell> stones, Rules rules, BoardSize size) {
    int count = stones.size();
    checkArgument(
        count == 0 || count == 3 || count == 5, "SWAP2BOARD takes 0, 3 or 5 stones, not %s", count);
    Opening opening = OpeningProtocol.SWAP2.start(rules, size);
    for (Cell stone : stones) {
      if (opening.game().ply() == 3 && opening.actions().size() == 3) {
        opening = opening.apply(OpeningAction.Branch.ADD_TWO);
      }
      opening = opening.apply(new OpeningAction.Place(stone));
    }
    return opening;
  }

  /**
   * Returns the game once the player has done all it must; unchanged if it takes Black.
   *
   * @param requests makes a request with the time that is left when it is called
   */
  static Game answer(
      Opening start, GuardedStrategy player, Function<Game, SearchContext> requests) {
    Seat seat = start.toAct();
    Opening opening = start;
    SharedLimits limits = new SharedLimits(requests.apply(start.game()).limits());
    int turnsLeft = start.game().ply() == 5 ? 2 : 3;
    while (!opening.isFinished() && opening.toAct() == seat) {
      SearchContext request = requests.apply(opening.game());
      opening = player.act(opening, request.withLimits(limits.take(turnsLeft--)));
    }
    Game game = opening.game();
    return opening.isFinished() && opening.sideOf(seat) == Side.WHITE
        ? game.play(player.chooseMove(requests.apply(game).withLimits(limits.take(1))))
        : game;
  }
}
