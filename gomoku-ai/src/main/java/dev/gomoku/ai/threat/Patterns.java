package dev.gomoku.ai.threat;

import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.Arrays;

/**
 * Names what one side sees from a cell along a line, in terms that every rule shares: the {@link
 * Shape} that a stone would make, and the <i>view</i>, which is the four cells each way up to an
 * obstacle. A <i>pattern</i> is a view and a shape that occur together. Never changed once made.
 */
public final class Patterns {
  /** Stands for the pattern of an index that no line has. */
  public static final int NONE = -1;

  private static final int VIEW_CELLS = 4;
  private static final int HALF_VIEWS = (2 << VIEW_CELLS) - 1;

  /** The number of views. A view and its mirror image are one. */
  public static final int VIEWS = HALF_VIEWS * (HALF_VIEWS + 1) / 2;

  private final int[] byIndex;
  private final int[] viewsAndShapes = new int[VIEWS * Shape.COUNT];
  private int count;

  public Patterns(Rules rules, int side) {
    Side viewer = ThreatBoard.sideAt(side);
    LineTable table = LineTable.of(LineRule.of(rules, viewer));
    int[] byViewAndShape = new int[viewsAndShapes.length];
    Arrays.fill(byViewAndShape, NONE);
    byIndex = new int[table.shapes.length];
    for (int index = 0; index < byIndex.length; index++) {
      byIndex[index] = NONE;
      if (table.surroundings.occurs(index)) {
        int both = viewOf(table.surroundings, index) * Shape.COUNT + table.shapes[index];
        if (byViewAndShape[both] == NONE) {
          viewsAndShapes[count] = both;
          byViewAndShape[both] = count++;
        }
        byIndex[index] = byViewAndShape[both];
      }
    }
  }

  private static int viewOf(Surroundings surroundings, int index) {
    int behind = surroundings.nearest(index, true, VIEW_CELLS) - 1;
    int ahead = surroundings.nearest(index, false, VIEW_CELLS) - 1;
    int greater = Math.max(behind, ahead);
    return greater * (greater + 1) / 2 + Math.min(behind, ahead);
  }

  public int count() {
    return count;
  }

  /** The pattern of an index from {@link Lines}, or {@link #NONE}. */
  public int at(int index) {
    return byIndex[index];
  }

  public int view(int pattern) {
    return viewsAndShapes[pattern] / Shape.COUNT;
  }

  public int shape(int pattern) {
    return viewsAndShapes[pattern] % Shape.COUNT;
  }
}
