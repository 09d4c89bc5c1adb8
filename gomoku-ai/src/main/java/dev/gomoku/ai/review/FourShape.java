package dev.gomoku.ai.review;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Threat;
import dev.gomoku.core.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tells apart the two things that a {@link Threat#OPEN_FOUR} point may make. */
final class FourShape {
  private FourShape() {}

  /**
   * Returns the three that the point would turn into an open four; nothing if it makes two fours.
   */
  static List<Cell> openThreeOf(ThreatPoint point) {
    List<Cell> row = new ArrayList<>(point.stones());
    row.add(point.cell());
    Collections.sort(row);
    List<List<Cell>> runs = new ArrayList<>();
    for (int i = 0; i < row.size(); i++) {
      if (!isStraight(row.get(0), row.get(i), row.get(row.size() - 1))) {
        return ImmutableList.of();
      }
      if (i == 0 || !touch(row.get(i - 1), row.get(i))) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(row.get(i));
    }
    // Two fours in one line have two gaps, as in X.XXX.X. With one, a stone lies beyond an open
    // four.
    if (runs.size() > 2) {
      return ImmutableList.of();
    }
    List<Cell> three = runs.get(runs.get(0).contains(point.cell()) ? 0 : 1);
    three.remove(point.cell());
    return three;
  }

  private static boolean isStraight(Cell first, Cell middle, Cell last) {
    return (middle.x() - first.x()) * (last.y() - first.y())
        == (middle.y() - first.y()) * (last.x() - first.x());
  }

  private static boolean touch(Cell one, Cell other) {
    return Math.abs(one.x() - other.x()) <= 1 && Math.abs(one.y() - other.y()) <= 1;
  }
}
