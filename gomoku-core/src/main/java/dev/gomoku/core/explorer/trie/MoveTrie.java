package dev.gomoku.core.explorer.trie;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.tree.IntPages;
import dev.gomoku.core.records.tree.MoveCodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The lines of many records as one tree for each first position. Lines that begin with the same
 * moves share their nodes, which are numbered from 1 in the order in which they were added.
 */
final class MoveTrie {
  static final int NONE = 0;

  private final IntPages moves = new IntPages();
  // For a root, the complement of its place among the starts.
  private final IntPages parents = new IntPages();
  private final IntPages firstChildren = new IntPages();
  private final IntPages nextSiblings = new IntPages();
  private final List<Position> starts = new ArrayList<>();
  private final Map<Position, Integer> roots = new HashMap<>();
  private int end = 1;

  /** Returns the number that the next new node will have. */
  int end() {
    return end;
  }

  /** Finds or adds a first position's node. */
  int root(Position start) {
    Integer root = roots.get(start);
    if (root == null) {
      root = add(~starts.size());
      starts.add(start);
      roots.put(start, root);
    }
    return root;
  }

  /** Finds a move's node, or adds it after the other children. */
  int child(int parent, Move move) {
    int code = MoveCodes.of(move);
    int last = NONE;
    for (int child = firstChild(parent); child != NONE; child = nextSibling(child)) {
      if (code(child) == code) {
        return child;
      }
      last = child;
    }
    int added = add(parent);
    moves.fillField(added, MoveCodes.BITS, code);
    if (last == NONE) {
      firstChildren.set(parent, added);
    } else {
      nextSiblings.set(last, added);
    }
    return added;
  }

  private int add(int parent) {
    checkState(end < Integer.MAX_VALUE, "an index holds two billion different moves at most");
    parents.set(end, parent);
    return end++;
  }

  int firstChild(int node) {
    return firstChildren.get(node);
  }

  int nextSibling(int node) {
    return nextSiblings.get(node);
  }

  boolean isRoot(int node) {
    return parents.get(node) < 0;
  }

  /** Returns {@link #NONE} for a root. */
  int parent(int node) {
    return Math.max(NONE, parents.get(node));
  }

  Position start(int root) {
    return starts.get(~parents.get(root));
  }

  int code(int node) {
    return moves.getField(node, MoveCodes.BITS);
  }

  Move move(int node) {
    return requireNonNull(MoveCodes.move(code(node)));
  }

  /** Returns the game that leads to a node. */
  Game replay(int node) {
    Deque<Move> line = new ArrayDeque<>();
    int at = node;
    for (; !isRoot(at); at = parent(at)) {
      line.push(move(at));
    }
    Game game = Game.from(start(at));
    for (Move move : line) {
      game = game.playRefereed(move);
    }
    return game;
  }
}
