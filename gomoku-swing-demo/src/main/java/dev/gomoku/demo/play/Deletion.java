package dev.gomoku.demo.play;

import dev.gomoku.core.Move;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordCursor;
import java.util.ArrayList;
import java.util.List;

/**
 * A variation that was deleted, and can be put back.
 *
 * @param place its first move, in the tree as it was
 * @param after the tree without it
 */
record Deletion(RecordCursor place, GameRecord after) {
  /** Tells whether nothing else has been done to a tree since. */
  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  boolean isLatestEditOf(GameRecord tree) {
    return tree == after;
  }

  /**
   * Returns the cursor at its first move, in a tree that has it again.
   *
   * @param mayLead whether it may become the main line again in a tree that has changed
   */
  RecordCursor restoredTo(GameRecord tree, boolean mayLead) {
    if (isLatestEditOf(tree)) {
      return place;
    }
    RecordCursor again = RecordCursor.of(tree);
    List<Move> line = place.game().refereedMoves();
    for (Move move : line.subList(0, line.size() - 1)) {
      again = again.play(move);
    }
    List<MoveNode> children = new ArrayList<>(again.node().children());
    boolean leads = mayLead && place.path().get(place.path().size() - 1) == 0;
    // An empty node is what ends a main line with a result in front of a variation.
    if (leads) {
      children.remove(MoveNode.empty());
    } else if (children.isEmpty() && tree.result().isPresent() && again.isOnMainLine()) {
      children.add(MoveNode.empty());
    }
    List<Integer> path = new ArrayList<>(again.path());
    path.add(leads ? 0 : children.size());
    children.add(leads ? 0 : children.size(), place.node());
    return RecordCursor.of(again.edit(node -> node.withChildren(children)).record(), path);
  }
}
