package dev.gomoku.core.explorer.trie;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.records.tree.IntPages;
import dev.gomoku.core.records.tree.IntStack;
import dev.gomoku.core.records.tree.MoveCodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The comments, or the labels, of all nodes. Each text is kept once, however often it is used. */
final class NodeTexts {
  // By node, and the next three by entry. Entries count from 1.
  private final IntPages lastEntries = new IntPages();
  private final IntPages earlierEntries = new IntPages();
  private final IntPages textNumbers = new IntPages();
  private final IntPages points = new IntPages();
  private final List<String> texts = new ArrayList<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private int entries;

  /** Takes a label's point, or null for a comment. */
  void add(int node, @Nullable Cell point, String text) {
    Integer number = numbers.get(text);
    if (number == null) {
      number = texts.size();
      numbers.put(text, number);
      texts.add(text);
    }
    entries = Math.addExact(entries, 1);
    earlierEntries.set(entries, lastEntries.get(node));
    textNumbers.set(entries, number);
    if (point != null) {
      points.fillField(entries, MoveCodes.BITS, MoveCodes.of(point));
    }
    lastEntries.set(node, entries);
  }

  /** Passes on a node's points and texts in the order in which they were added. */
  void forEach(int node, BiConsumer<@Nullable Move, String> receiver) {
    IntStack oldestFirst = new IntStack();
    for (int entry = lastEntries.get(node); entry != 0; entry = earlierEntries.get(entry)) {
      oldestFirst.push(entry);
    }
    while (!oldestFirst.isEmpty()) {
      int entry = oldestFirst.pop();
      receiver.accept(
          MoveCodes.move(points.getField(entry, MoveCodes.BITS)),
          texts.get(textNumbers.get(entry)));
    }
  }
}
