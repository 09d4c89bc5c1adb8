package dev.gomoku.core.explorer.trie;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Symmetry;

/** A node, and the symmetry that turns its stones into those that were asked about. */
public record TrieMatch(int node, Symmetry symmetry) {
  /** Turns a move of the node's line likewise. */
  public Move turn(Move move, BoardSize size) {
    return move instanceof Cell cell ? symmetry.apply(cell, size) : move;
  }
}
