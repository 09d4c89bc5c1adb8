package dev.gomoku.ai.players.seating;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Direction;

/**
 * Chooses the move that is played if a seat's own strategy is late. It needs no tables, so it is
 * quick in a new JVM too. It wins or blocks a win, and otherwise adds to the fullest stretches of
 * cells that can still become a run.
 */
public final class ReserveStrategy implements Strategy {
  private static final double WIN = 1e12;
  private static final double BLOCK = 1e11;

  /** One more stone in a stretch outweighs all the stretches that cross a cell. */
  private static final double PER_STONE = 24;

  /** With as many stones in a stretch as the opponent has in another, we are a move ahead. */
  private static final double FOR_OWN = 3;

  @Override
  public Move chooseMove(Position position, SearchContext context) {
    double[][] worth = worthOfCells(position);
    Side own = position.toMove();
    Cell center = position.size().center();
    return context.bestCell(
        cell -> {
          if (position.rules().winsAt(position.board(), cell, own)) {
            return WIN;
          }
          double offCenter = Math.abs(cell.x() - center.x()) + Math.abs(cell.y() - center.y());
          return (position.rules().winsAt(position.board(), cell, own.opponent()) ? BLOCK : 0)
              + worth[cell.x()][cell.y()]
              - offCenter / position.size().area();
        });
  }

  private static double[][] worthOfCells(Position position) {
    BoardSize size = position.size();
    int length = position.rules().runLength();
    int[][] grid = position.board().toGrid();
    int own = position.toMove() == Side.BLACK ? 1 : 2;
    double[][] worth = new double[size.width()][size.height()];
    for (Direction way : Direction.values()) {
      for (int x = 0; x < size.width(); x++) {
        for (int y = 0; y < size.height(); y++) {
          if (size.contains(x + (length - 1) * way.stepX, y + (length - 1) * way.stepY)) {
            int[] stones = new int[3];
            for (int i = 0; i < length; i++) {
              stones[grid[x + i * way.stepX][y + i * way.stepY]]++;
            }
            double stretch = worthOfStretch(stones[own], stones[3 - own]);
            for (int i = 0; i < length && stretch > 0; i++) {
              worth[x + i * way.stepX][y + i * way.stepY] += stretch;
            }
          }
        }
      }
    }
    return worth;
  }

  private static double worthOfStretch(int own, int opposing) {
    if ((own == 0) == (opposing == 0)) {
      return 0;
    }
    return own > 0 ? FOR_OWN * Math.pow(PER_STONE, own) : Math.pow(PER_STONE, opposing);
  }
}
