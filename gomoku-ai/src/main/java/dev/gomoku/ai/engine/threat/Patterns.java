package dev.gomoku.ai.engine.threat;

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

  /** How far a view reaches each way. */
  public static final int VIEW_CELLS = 4;

  private static final int HALF_VIEWS = (2 << VIEW_CELLS) - 1;

  /** The number of views. A view and its mirror image are one. */
  public static final int VIEWS = HALF_VIEWS * (HALF_VIEWS + 1) / 2;

  private final Surroundings surroundings;
  private final int[] byIndex;
  private final int[] viewsAndShapes = new int[VIEWS * Shape.COUNT];
  private int count;

  public Patterns(Rules rules, int side) {
    Side viewer = ThreatBoard.sideAt(side);
    LineTable table = LineTable.of(LineRule.of(rules, viewer));
    surroundings = table.surroundings;
    int[] byViewAndShape = new int[viewsAndShapes.length];
    Arrays.fill(byViewAndShape, NONE);
    byIndex = new int[table.shapes.length];
    for (int index = 0; index < byIndex.length; index++) {
      byIndex[index] = NONE;
      if (table.surroundings.occurs(index)) {
        int both = viewOf(index) * Shape.COUNT + table.shapes[index];
        if (byViewAndShape[both] == NONE) {
          viewsAndShapes[count] = both;
          byViewAndShape[both] = count++;
        }
        byIndex[index] = byViewAndShape[both];
      }
    }
  }

  private int viewOf(int index) {
    return unorderedPair(halfView(index, true) - 1, halfView(index, false) - 1);
  }

  /** Numbers the pairs of numbers from 0, whichever comes first. */
  public static int unorderedPair(int first, int second) {
    int greater = Math.max(first, second);
    return greater * (greater + 1) / 2 + Math.min(first, second);
  }

  /** One way of an index's view: a bit for each cell, set for an own stone, and then a 1. */
  public int halfView(int index, boolean isBehind) {
    return surroundings.nearest(index, isBehind, VIEW_CELLS);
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
