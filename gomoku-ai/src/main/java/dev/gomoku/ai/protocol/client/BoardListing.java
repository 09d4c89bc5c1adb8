package dev.gomoku.ai.protocol.client;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists a game's stones for an outside brain, also after passes, which the protocol lacks. */
public final class BoardListing {
  /** A stone, which is the brain's own or its opponent's. */
  public record Stone(Cell cell, boolean own) {}

  private BoardListing() {}

  /**
   * Returns the stones with the colours in turn while both last, and in playing order where there
   * is one.
   */
  public static List<Stone> of(Game game) {
    Board first = game.atPly(0).board();
    List<Cell> black = new ArrayList<>(first.stones(Side.BLACK));
    List<Cell> white = new ArrayList<>(first.stones(Side.WHITE));
    for (Move move : game.moves()) {
      if (move instanceof Cell cell) {
        (game.board().stoneAt(cell).get() == Side.BLACK ? black : white).add(cell);
      }
    }
    if (game.rules().equals(Rules.renju())) {
      makeUpForPasses(game, black, white);
    }
    List<Stone> stones = new ArrayList<>();
    for (int i = 0; i < Math.max(black.size(), white.size()); i++) {
      if (i < black.size()) {
        stones.add(new Stone(black.get(i), game.toMove() == Side.BLACK));
      }
      if (i < white.size()) {
        stones.add(new Stone(white.get(i), game.toMove() == Side.WHITE));
      }
    }
    return stones;
  }

  /**
   * A brain tells its colour by counting the stones, and in Renju the colour matters. So the side
   * that has too few gets more, for as long as there are cells too remote to affect the game.
   */
  private static void makeUpForPasses(Game game, List<Cell> black, List<Cell> white) {
    int lead = game.toMove() == Side.BLACK ? 0 : 1;
    while (black.size() - white.size() != lead) {
      List<Cell> taken = new ArrayList<>(black);
      taken.addAll(white);
      Optional<Cell> remote = remoteCell(game, taken);
      if (!remote.isPresent()) {
        return;
      }
      (black.size() - white.size() < lead ? black : white).add(remote.get());
    }
  }

  /** Returns a cell on the edge that no run can share with a stone. */
  private static Optional<Cell> remoteCell(Game game, List<Cell> taken) {
    int reach = game.rules().runLength();
    int right = game.size().width() - 1;
    int top = game.size().height() - 1;
    return game.board().emptyCells().stream()
        .filter(cell -> cell.x() % right == 0 || cell.y() % top == 0)
        .filter(cell -> taken.stream().allMatch(stone -> distance(cell, stone) > reach))
        .findFirst();
  }

  private static int distance(Cell a, Cell b) {
    return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
  }
}
