package dev.gomoku.core.explorer.trie;

import dev.gomoku.core.Game;
import dev.gomoku.core.records.tree.IntPages;
import dev.gomoku.core.records.tree.IntStack;
import java.util.function.IntConsumer;

/**
 * Which games pass through each node, and how they ended. Most nodes lie on one game alone and hold
 * just its number. A node that games share has a row of counts.
 */
@SuppressWarnings("EnumOrdinal") // The numbers never leave these tables.
public final class GameTally {
  /** How a game ended. */
  public enum Ending {
    BLACK,
    DRAW,
    WHITE,
    UNKNOWN
  }

  private static final int ENDINGS = Ending.values().length;
  // After a row's counts comes the last game that ends on its node.
  private static final int ROW = ENDINGS + 1;

  private final MoveTrie trie;
  // Here games count from 1, and a row is known by the complement of where it starts.
  private final IntPages gameOrRow = new IntPages();
  private final IntPages rows = new IntPages();
  private final IntPages lastNodes = new IntPages();
  private final IntPages endings = new IntPages();
  private final IntPages earlierOnLastNode = new IntPages();
  private int endOfRows;

  GameTally(MoveTrie trie) {
    this.trie = trie;
  }

  void add(int record, int lastNode, Ending ending) {
    int game = record + 1;
    lastNodes.set(game, lastNode);
    endings.set(game, ending.ordinal());
    for (int node = lastNode; node != MoveTrie.NONE; node = trie.parent(node)) {
      int before = gameOrRow.get(node);
      if (before == 0) {
        gameOrRow.set(node, game);
        continue;
      }
      if (before > 0) {
        gameOrRow.set(node, ~endOfRows);
        endOfRows = Math.addExact(endOfRows, ROW);
        enter(node, before);
      }
      enter(node, game);
    }
  }

  private void enter(int node, int game) {
    int row = ~gameOrRow.get(node);
    int count = row + endings.get(game);
    rows.set(count, rows.get(count) + 1);
    if (lastNodes.get(game) == node) {
      earlierOnLastNode.set(game, rows.get(row + ENDINGS));
      rows.set(row + ENDINGS, game);
    }
  }

  /** Returns how many of the games through a node ended in one way. */
  public int count(int node, Ending ending) {
    int held = gameOrRow.get(node);
    if (held < 0) {
      return rows.get(~held + ending.ordinal());
    }
    return held > 0 && endings.get(held) == ending.ordinal() ? 1 : 0;
  }

  /** Passes on the number of each record whose game goes through a node, in no set order. */
  public void forEachGame(int node, IntConsumer record) {
    IntStack waiting = new IntStack();
    waiting.push(node);
    while (!waiting.isEmpty()) {
      int at = waiting.pop();
      int held = gameOrRow.get(at);
      if (held > 0) {
        record.accept(held - 1);
      } else if (held < 0) {
        for (int game = rows.get(~held + ENDINGS); game != 0; game = earlierOnLastNode.get(game)) {
          record.accept(game - 1);
        }
        for (int child = trie.firstChild(at);
            child != MoveTrie.NONE;
            child = trie.nextSibling(child)) {
          waiting.push(child);
        }
      }
    }
  }

  /** Returns a record's game. */
  public Game replay(int record) {
    return trie.replay(lastNodes.get(record + 1));
  }
}
