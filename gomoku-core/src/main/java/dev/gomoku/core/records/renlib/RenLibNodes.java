package dev.gomoku.core.records.renlib;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.common.NodeNotes;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.text.TypedText;
import dev.gomoku.core.records.tree.IntStack;
import dev.gomoku.core.records.tree.TreePacker;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Packs the nodes that follow a RenLib library's header into a tree. */
final class RenLibNodes {
  static final int SIDE = 15;

  static final int HAS_SIBLING = 0x80;
  static final int NO_CHILD = 0x40;
  static final int MARKED = 0x10;
  static final int START = 0x04;
  static final int NOT_A_MOVE = 0x02;

  /**
   * The properties for a marked move, the start position and a label that has no point to go on.
   */
  static final String IS_MARKED = "HO";

  static final String IS_START = "XS";
  static final String NAME = "N";

  private final RenLibBytes in;
  private final ReadContext context;
  private final TreePacker tree;

  RenLibNodes(RenLibBytes in, ReadContext context) {
    this.in = in;
    this.context = context;
    this.tree = new TreePacker(context);
  }

  MoveNode read() throws IOException {
    IntStack awaitingSibling = new IntStack();
    int parent = TreePacker.ROOT;
    boolean ended = false;
    for (boolean first = true; !ended && in.hasPair(); first = false) {
      int node = in.pair();
      int index = node(node >> 8, node & 0xFF, parent, first);
      if ((node & HAS_SIBLING) != 0) {
        awaitingSibling.push(parent);
      }
      if ((node & NO_CHILD) == 0) {
        parent = index;
      } else if (awaitingSibling.isEmpty()) {
        ended = true;
      } else {
        parent = awaitingSibling.pop();
      }
    }
    boolean bytesLeft = in.goesOn();
    if (ended && bytesLeft) {
      context.note(
          Kind.SKIPPED, "skipped what follows the end of the tree, from byte " + in.offset());
    } else if (in.wasCutOff() || bytesLeft || !awaitingSibling.isEmpty()) {
      context.note(Kind.DAMAGED, "the file ends inside the tree, so it may be cut off");
    }
    return tree.build();
  }

  /** Reads what follows a node's first two bytes, and returns the number for its children. */
  private int node(int point, int flags, int parent, boolean first) throws IOException {
    Cell cell = point == 0 ? null : cell(point);
    in.readTexts(flags);
    String comment = RenLibComments.fromStored(in.comment());
    String label = TypedText.unixLines(in.label());
    // It is shown on the point while the move is still to be played.
    boolean shown = cell != null && !label.isEmpty() && tree.label(parent, cell, label);
    NodeNotes notes = notes(comment, flags, shown ? "" : label);
    Move move = (flags & NOT_A_MOVE) != 0 ? null : cell == null ? Pass.PASS : cell;
    boolean isRoot = first && cell == null;
    boolean isOnlyALabel = move == null && (flags & NO_CHILD) != 0 && notes.equals(NodeNotes.NONE);
    int node = isRoot || isOnlyALabel ? parent : tree.add(parent, move, false);
    tree.annotate(node, notes);
    return node;
  }

  private NodeNotes notes(String comment, int flags, String name) {
    if (comment.isEmpty() && (flags & (MARKED | START)) == 0 && name.isEmpty()) {
      return NodeNotes.NONE;
    }
    ImmutableMap.Builder<String, List<String>> properties = ImmutableMap.builder();
    if ((flags & MARKED) != 0) {
      properties.put(IS_MARKED, ImmutableList.of("1"));
    }
    if ((flags & START) != 0) {
      properties.put(IS_START, ImmutableList.of("1"));
    }
    if (comment.indexOf('\uFFFD') >= 0) {
      properties.put(
          RenLibComments.BYTES, ImmutableList.of(RenLibComments.toProperty(in.commentBytes())));
    }
    if (!name.isEmpty()) {
      properties.put(NAME, ImmutableList.of(name));
    }
    return new NodeNotes(comment, null, null, ImmutableMap.of(), properties.buildOrThrow());
  }

  private Cell cell(int point) throws RecordProblem {
    int column = (point & 0x0F) - 1;
    int row = point >> 4;
    if (column < 0 || row >= SIDE) {
      throw context.error(
          String.format(
              Locale.ROOT,
              "byte %d is %02X, which is no point of a RenLib tree",
              in.offset() - 2,
              point));
    }
    return Cell.of(column, SIDE - 1 - row);
  }
}
