package dev.gomoku.demo.play;

import dev.gomoku.core.records.GameRecord;
import org.jspecify.annotations.Nullable;

/**
 * Where the work in a window belongs, and how much of it is there. Trees are told apart by
 * identity, as {@code equals} would walk them.
 *
 * @param place null until a game that was started or pasted in the window is saved
 * @param inFile the record that was read from that place or written to it, if it is known
 * @param saved the state of the tree in which leaving would lose nothing, if there is one
 */
public record Document(
    @Nullable GamePlace place, @Nullable GameRecord inFile, @Nullable GameRecord saved) {
  /** Work that is in no file. */
  public static final Document UNSAVED = new Document(null, null, null);

  /** Returns the document of a tree that has no file, and would not be missed as it is. */
  public static Document untitled(GameRecord tree) {
    return UNSAVED.savedAs(tree);
  }

  Document savedAs(GameRecord tree) {
    return new Document(place, inFile, tree);
  }

  @SuppressWarnings("ReferenceEquality")
  boolean holds(GameRecord tree) {
    return saved == tree;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean hasInFile(GameRecord tree) {
    return inFile == tree;
  }
}
