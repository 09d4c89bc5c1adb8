package dev.gomoku.testkit;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays whole games at random, near each side's earlier stones so that runs form. */
final class Playout {
  private static final int ATTEMPTS = 12;

  private final Random random;
  // Some games avoid every win that they can, to reach crowded and full boards.
  private final boolean peaceful;
  private final boolean passes;
  private final List<Cell> stones = new ArrayList<>();

  private Playout(Random random) {
    this.random = random;
    this.peaceful = random.nextInt(12) == 0;
    this.passes = random.nextInt(8) == 0;
  }

  static Game toTheEnd(Game start, Random random) {
    Playout playout = new Playout(random);
    Game game = start;
    while (!game.isOver()) {
      game = game.play(playout.move(game.position()));
    }
    return game;
  }

  private Move move(Position position) {
    if (passes && random.nextInt(6) == 0 && position.isLegal(Pass.PASS)) {
      return Pass.PASS;
    }
    Move move = stoneOrPass(position);
    if (move instanceof Cell cell) {
      stones.add(cell);
    }
    return move;
  }

  private Move stoneOrPass(Position position) {
    for (int attempt = 0; attempt < ATTEMPTS && stones.size() >= 2 && !peaceful; attempt++) {
      Cell from =
          stones.get(stones.size() - 2 - 2 * random.nextInt(Math.min(4, stones.size() / 2)));
      int x = from.x() + random.nextInt(-1, 2);
      int y = from.y() + random.nextInt(-1, 2);
      if (position.size().contains(x, y) && position.isLegal(Cell.of(x, y))) {
        return Cell.of(x, y);
      }
    }
    List<Cell> cells = position.size().cells();
    int offset = random.nextInt(cells.size());
    Move fallback = Pass.PASS;
    for (int i = 0; i < cells.size(); i++) {
      Cell cell = cells.get((offset + i) % cells.size());
      if (Sketch.isQuiet(cell, position)) {
        return cell;
      }
      fallback = position.isLegal(cell) ? cell : fallback;
    }
    return fallback;
  }
}
