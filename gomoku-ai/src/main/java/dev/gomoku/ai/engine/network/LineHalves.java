package dev.gomoku.ai.engine.network;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.core.Rules;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Numbers what both sides together can see from a cell along a line, so that one table can serve
 * both. Never changed once made.
 */
public final class LineHalves {
  // For Lines.lookUp, which then gives a multiple of the stride: the place in such a table.
  public final int[] behind;
  public final int[] ahead;

  // The distinct Lines.halfIndexes. The table has a row for each behind, and a column for each
  // ahead.
  public final int[] indexesBehind;
  public final int[] indexesAhead;

  /** Takes the length of one entry of the table. */
  public LineHalves(Rules rules, int stride) {
    behind = Lines.halfIndexes(rules, true);
    ahead = Lines.halfIndexes(rules, false);
    indexesAhead = renumber(ahead, stride);
    indexesBehind = renumber(behind, indexesAhead.length * stride);
  }

  /** Replaces each distinct entry with the next multiple of a stride, and returns the old ones. */
  private static int[] renumber(int[] entries, int stride) {
    Map<Integer, Integer> numbers = new LinkedHashMap<>();
    for (int i = 0; i < entries.length; i++) {
      entries[i] = numbers.computeIfAbsent(entries[i], unused -> numbers.size() * stride);
    }
    return Ints.toArray(numbers.keySet());
  }
}
