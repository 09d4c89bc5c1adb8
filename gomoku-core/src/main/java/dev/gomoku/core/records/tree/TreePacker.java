package dev.gomoku.core.records.tree;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.common.InputLimits;
import dev.gomoku.core.records.common.NodeNotes;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import org.jspecify.annotations.Nullable;

/** Packs nodes that arrive parent first into one immutable tree. It starts with a bare root. */
public final class TreePacker {
  public static final int ROOT = 0;

  private static final int NO_PARENT = -1;

  /**
   * Up to here a tree becomes plain objects, which are quicker to visit and keep their identity.
   */
  private static final int MOST_UNPACKED = 200_000;

  private final ReadContext context;
  private final long room;
  private final IntPages moves = new IntPages();
  // While a node can still gain descendants, its place here holds its parent instead of its end.
  private final IntPages ends = new IntPages();
  private final NoteTable notes = new NoteTable();
  private int size = 1;
  private int deepestOpen = ROOT;

  public TreePacker(ReadContext context) {
    this.context = context;
    this.room = HeapRoom.forOneTree(context);
    ends.set(ROOT, NO_PARENT);
  }

  /** Adds a node under the last one or under an ancestor of that, and returns its number. */
  public int add(int parent, @Nullable Move move, boolean outOfTurn) throws RecordProblem {
    if (size == InputLimits.NODES) {
      throw context.error(InputLimits.exceeded("the tree", InputLimits.NODES, "nodes"));
    }
    closeUpTo(parent);
    moves.fillField(size, MoveCodes.BITS, MoveCodes.of(move, outOfTurn));
    ends.set(size, parent);
    checkHeap();
    deepestOpen = size++;
    return deepestOpen;
  }

  private void closeUpTo(int ancestor) {
    while (deepestOpen != ancestor) {
      int parent = ends.get(deepestOpen);
      ends.set(deepestOpen, size);
      deepestOpen = parent;
    }
  }

  /** Gives any node its notes, once. */
  public void annotate(int node, NodeNotes noted) throws RecordProblem {
    if (!noted.equals(NodeNotes.NONE)) {
      notes.add(node, noted);
      checkNotes();
    }
  }

  /** Gives an annotated or bare node one more label. Returns false if the cell has one. */
  public boolean label(int node, Cell cell, String text) throws RecordProblem {
    if (notes.hasLabel(node, cell)) {
      return false;
    }
    notes.addLabel(node, cell, text);
    checkNotes();
    return true;
  }

  private void checkNotes() throws RecordProblem {
    if (notes.count() > InputLimits.NOTES) {
      throw context.error(
          InputLimits.exceeded("the tree", InputLimits.NOTES, "comments, labels and properties"));
    }
    if (notes.bytes() > InputLimits.NOTE_BYTES) {
      throw context.error(
          InputLimits.exceeded("the tree", InputLimits.NOTE_BYTES, "bytes of notes"));
    }
    checkHeap();
  }

  private void checkHeap() throws RecordProblem {
    if (moves.bytes() + ends.bytes() + notes.bytes() > room) {
      throw HeapRoom.tooSmall(context);
    }
  }

  /** Returns the root. Nothing may be added afterwards. */
  public MoveNode build() {
    boolean small = Math.max(size, notes.count()) <= MOST_UNPACKED;
    return small ? finish().unpack() : buildPacked();
  }

  /** As {@link #build}, but packed whatever its size. */
  public MoveNode buildPacked() {
    return finish().view(ROOT);
  }

  private PackedTree finish() {
    closeUpTo(NO_PARENT);
    return new PackedTree(moves, ends, notes, context.nodes());
  }
}
