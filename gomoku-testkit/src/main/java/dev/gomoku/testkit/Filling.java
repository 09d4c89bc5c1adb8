package dev.gomoku.testkit;

import com.google.common.collect.Iterables;
import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Fills a board by legal play, with nobody winning. It follows a pattern that has two stones of
 * each colour among any four in a line, and so has no three, four or five:
 *
 * <pre>
 * X X O O X X
 * O O X X O O
 * X X O O X X
 * </pre>
 */
final class Filling {
  /** The pattern has four shifts, and can lie along the rows or the columns. */
  private static final int PATTERNS = 8;

  private static final int MOST_SHAPES = 60;

  /** Stones of one side, and the cell that completes them. */
  record Shape(List<Cell> stones, Cell focus) {}

  private Filling() {}

  /** Returns every move of a game that ends with a full board. */
  static List<Placement> drawnGame(Game start) {
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      Game game = fill(start, pattern, (before, cell) -> true);
      if (game.isOver()) {
        List<Move> moves = game.moves();
        return IntStream.range(0, game.ply())
            .mapToObj(ply -> Placement.of(game.atPly(ply), (Cell) moves.get(ply)))
            .toList();
      }
    }
    throw new AssertionError("one of the patterns has as many stones of each colour as a game");
  }

  /**
   * Returns a side's move at the focus of one of the shapes, at each of the side's turns while the
   * rest of the board fills up. It takes the shape that gets furthest.
   *
   * @param spare how many other cells the move needs empty
   */
  static List<Placement> atEveryStage(
      Game start, Side side, List<Shape> shapes, Verdict verdict, int spare) {
    List<Placement> best = List.of();
    int lastButOne = start.size().area() - spare - 2;
    for (Shape shape : Iterables.limit(shapes, MOST_SHAPES)) {
      for (int pattern = 0; pattern < PATTERNS; pattern++) {
        List<Placement> moves = around(start, side, shape, verdict, pattern);
        best = moves.size() > best.size() ? moves : best;
        if (!best.isEmpty() && best.get(best.size() - 1).before().ply() >= lastButOne) {
          return best;
        }
      }
    }
    return best;
  }

  private static List<Placement> around(
      Game start, Side side, Shape shape, Verdict verdict, int pattern) {
    Predicate<Board> holds =
        board -> Verdict.of(start.rules(), board, shape.focus, side).equals(verdict);
    int drawnAt = 2 * shape.stones.size() - (side == Side.BLACK ? 1 : 0);
    Board drawn =
        side == Side.BLACK
            ? Board.of(start.size(), shape.stones, List.of())
            : Board.of(start.size(), List.of(), shape.stones);
    Game game =
        fill(
            start,
            pattern,
            (before, cell) -> {
              if (cell.equals(shape.focus)) {
                return false;
              }
              if (before.ply() >= drawnAt) {
                return holds.test(before.board().with(cell, before.toMove()));
              }
              return before.toMove() == side
                  ? shape.stones.contains(cell)
                  : drawn.isEmpty(cell) && holds.test(drawn.with(cell, before.toMove()));
            });
    return IntStream.rangeClosed(drawnAt, game.ply())
        .mapToObj(game::atPly)
        .filter(before -> before.toMove() == side && holds.test(before.board()))
        .map(before -> Placement.of(before, shape.focus))
        .toList();
  }

  /** Each side takes its own cells of the pattern, or failing that any, until one has no move. */
  private static Game fill(Game start, int pattern, BiPredicate<Game, Cell> allowed) {
    List<Cell> black = new ArrayList<>();
    List<Cell> white = new ArrayList<>();
    for (Cell cell : start.size().cells()) {
      int place = pattern < PATTERNS / 2 ? cell.x() + 2 * cell.y() : cell.y() + 2 * cell.x();
      ((place + pattern) % 4 < 2 ? black : white).add(cell);
    }
    Game game = start;
    while (true) {
      Game before = game;
      Optional<Cell> next =
          Iterables.tryFind(
                  game.toMove() == Side.BLACK
                      ? Iterables.concat(black, white)
                      : Iterables.concat(white, black),
                  cell -> allowed.test(before, cell) && Sketch.isQuiet(cell, before.position()))
              .toJavaUtil();
      if (next.isEmpty()) {
        return game;
      }
      game = game.play(next.get());
      if (!black.remove(next.get())) {
        white.remove(next.get());
      }
    }
  }
}
