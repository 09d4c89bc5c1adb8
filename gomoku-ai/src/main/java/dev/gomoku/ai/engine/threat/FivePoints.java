package dev.gomoku.ai.engine.threat;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.List;

/** The empty cells on which a side would win at once, by the core's own rules. */
public final class FivePoints {
  private FivePoints() {}

  public static List<Cell> of(Position position, Side side) {
    return position.board().emptyCells().stream()
        .filter(cell -> position.rules().winsAt(position.board(), cell, side))
        .collect(ImmutableList.toImmutableList());
  }
}
