package dev.gomoku.ai.engine.threat;

import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Random;

/** Seeded rules and crowded positions, in which threats and fouls are common. */
public final class RandomPositions {
  private RandomPositions() {}

  /** A preset half of the time, and otherwise any house rules. */
  public static Rules rules(Random random) {
    if (random.nextBoolean()) {
      return Rules.presets().get(random.nextInt(Rules.presets().size()));
    }
    int runLength = random.nextBoolean() ? 5 : 3 + random.nextInt(4);
    Rules.Builder builder =
        Rules.builder().runLength(runLength).blockedEnds(random.nextInt(3) == 0);
    for (Side side : Side.values()) {
      builder.overline(
          side, List.of(Overline.values()).get(random.nextInt(runLength == 5 ? 3 : 2)));
      for (Foul foul : new Foul[] {Foul.DOUBLE_FOUR, Foul.DOUBLE_THREE}) {
        if (runLength == 5 && random.nextBoolean()) {
          builder.forbid(side, foul);
        }
      }
    }
    return builder.build();
  }

  /** A position that is not over, with stones crowded into one patch of the board. */
  public static Position position(Rules rules, BoardSize size, Random random) {
    int width = Math.min(size.width(), 9);
    int height = Math.min(size.height(), 9);
    int left = random.nextInt(size.width() - width + 1);
    int bottom = random.nextInt(size.height() - height + 1);
    double blackShare = 0.25 + random.nextDouble() / 2;
    Board board = Board.empty(size);
    for (int tries = random.nextInt(width * height * 2 / 3); tries > 0; tries--) {
      Cell cell = Cell.of(left + random.nextInt(width), bottom + random.nextInt(height));
      Side side = random.nextDouble() < blackShare ? Side.BLACK : Side.WHITE;
      if (board.isEmpty(cell) && !rules.winsAt(board, cell, side)) {
        board = board.with(cell, side);
      }
    }
    return Position.of(rules, board, random.nextBoolean() ? Side.BLACK : Side.WHITE);
  }
}
