package dev.gomoku.core.records.renlib;

import com.google.common.collect.Lists;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.sgf.SgfNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What becomes one node of a library: the nodes that records have for one line, together with the
 * nodes without a move that follow them.
 */
final class RenLibNode {
  final @Nullable Move move;
  final List<MoveNode> sources = new ArrayList<>(1);
  // The parent's label for this node's point.
  String label = "";

  RenLibNode(@Nullable Move move) {
    this.move = move;
  }

  /** Tells whether a library can go on with a node. */
  static boolean canHold(MoveNode node) {
    return !node.isOutOfTurn()
        && !(node.move().orElse(null) instanceof Cell cell && !RenLibWriter.SIZE.contains(cell))
        && Collections.disjoint(node.properties().keySet(), SgfNames.STONES)
        && Collections.disjoint(node.properties().keySet(), SgfNames.MOVES);
  }

  /**
   * Returns the children. That also adds the nodes without a move to this node's sources.
   *
   * @param merge whether children with the same move become one
   */
  List<RenLibNode> expand(boolean merge) {
    List<RenLibNode> children = new ArrayList<>();
    Deque<MoveNode> waiting = new ArrayDeque<>();
    for (int i = 0, own = sources.size(); i < own; i++) {
      Lists.reverse(sources.get(i).children()).forEach(waiting::push);
      while (!waiting.isEmpty()) {
        MoveNode node = waiting.pop();
        if (canHold(node) && node.move().isPresent()) {
          childFor(node.move().get(), merge, children).sources.add(node);
        } else if (canHold(node)) {
          sources.add(node);
          Lists.reverse(node.children()).forEach(waiting::push);
        }
      }
    }
    sources.forEach(node -> node.labels().forEach((cell, text) -> label(cell, text, children)));
    return children;
  }

  private static RenLibNode childFor(Move move, boolean merge, List<RenLibNode> children) {
    for (int i = 0; merge && i < children.size(); i++) {
      if (move.equals(children.get(i).move)) {
        return children.get(i);
      }
    }
    RenLibNode added = new RenLibNode(move);
    children.add(added);
    return added;
  }

  /** A label on a point with no move gets a node of its own, which has no sources. */
  private static void label(Cell cell, String text, List<RenLibNode> children) {
    if (RenLibWriter.SIZE.contains(cell)) {
      RenLibNode child = childFor(cell, true, children);
      child.label = child.label.isEmpty() ? text : child.label;
    }
  }

  /** Returns the sources' different comments as one. */
  String comment() {
    if (sources.size() == 1) {
      return sources.get(0).comment().orElse("");
    }
    Set<String> different = new LinkedHashSet<>();
    sources.forEach(node -> node.comment().ifPresent(different::add));
    return String.join("\n", different);
  }

  /** Returns the text for the node's point, which is its name if the parent gives it none. */
  String shownText() {
    return label.isEmpty() ? property(RenLibNodes.NAME).orElse("") : label;
  }

  Optional<String> property(String name) {
    for (MoveNode node : sources) {
      List<String> values = node.properties().get(name);
      if (values != null) {
        return Optional.of(values.get(0));
      }
    }
    return Optional.empty();
  }
}
