package dev.gomoku.testkit;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The stones wanted round one point, and the legal game that leads up to them. */
final class Sketch {
  /** What is wanted on a point, as the side that will play the focus sees it. */
  enum Mark {
    OWN,
    ENEMY,
    EMPTY
  }

  private static final int FILLER_ATTEMPTS = 24;

  private final Game start;
  private final Cell focus;
  private final Random random;
  private final Map<Cell, Mark> marks = new LinkedHashMap<>();

  Sketch(Game start, Cell focus, Random random) {
    this.start = start;
    this.focus = focus;
    this.random = random;
    marks.put(focus, Mark.EMPTY);
  }

  /** Marks a point, unless it is off the board or has a mark already. */
  void mark(int x, int y, Mark mark) {
    if (start.position().size().contains(x, y)) {
      marks.putIfAbsent(Cell.of(x, y), mark);
    }
  }

  /** Marks points within {@code reach} of the focus at random, two own stones to one enemy. */
  void scatter(int stones, int reach) {
    for (int i = 0; i < stones; i++) {
      mark(
          focus.x() + random.nextInt(-reach, reach + 1),
          focus.y() + random.nextInt(-reach, reach + 1),
          random.nextInt(3) == 0 ? Mark.ENEMY : Mark.OWN);
    }
  }

  /**
   * Plays the stones in turn, and gives the side that has fewer some idle moves. A stone that would
   * be a foul or end the game is left out. On a board too small for that, it stops early.
   */
  Placement play(Side side) {
    List<Cell> own = marked(Mark.OWN);
    List<Cell> enemy = marked(Mark.ENEMY);
    Game game = start;
    while (!(own.isEmpty() && enemy.isEmpty() && game.toMove() == side)) {
      Cell next = takeQuiet(game.toMove() == side ? own : enemy, game.position());
      if (next == null) {
        next = filler(game.position());
      }
      if (next == null) {
        break;
      }
      game = game.play(next);
    }
    return Placement.of(game, focus);
  }

  /** Tells whether the board before a move has exactly what is marked. */
  boolean isShownBy(Placement move) {
    Board board = move.before().board();
    return marks.entrySet().stream()
        .allMatch(
            mark ->
                mark.getValue()
                    == board
                        .stoneAt(mark.getKey())
                        .map(stone -> stone == move.side() ? Mark.OWN : Mark.ENEMY)
                        .orElse(Mark.EMPTY));
  }

  private List<Cell> marked(Mark wanted) {
    List<Cell> cells = new ArrayList<>(marks.keySet());
    cells.removeIf(cell -> marks.get(cell) != wanted);
    Collections.shuffle(cells, random);
    return cells;
  }

  private static @Nullable Cell takeQuiet(List<Cell> cells, Position position) {
    for (int i = 0; i < cells.size(); i++) {
      if (isQuiet(cells.get(i), position)) {
        return cells.remove(i);
      }
    }
    cells.clear();
    return null;
  }

  private @Nullable Cell filler(Position position) {
    List<Cell> cells = position.size().cells();
    for (int attempt = 0; attempt < FILLER_ATTEMPTS; attempt++) {
      Cell cell = cells.get(random.nextInt(cells.size()));
      boolean inTheWay =
          attempt < FILLER_ATTEMPTS / 2 ? marks.containsKey(cell) : cell.equals(focus);
      if (!inTheWay && isQuiet(cell, position)) {
        return cell;
      }
    }
    return null;
  }

  /** Tells whether a move is legal and does not win. */
  static boolean isQuiet(Cell cell, Position position) {
    return position.isLegal(cell)
        && !position.rules().winsAt(position.board(), cell, position.toMove());
  }
}
