package dev.gomoku.core.explorer.trie;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.records.tree.MoveCodes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares one position with the stones that a node's line has really put on the board. */
final class StoneMatcher {
  private static final int PASS = MoveCodes.of(Pass.PASS);

  private final Position wanted;
  private final CellImages images;
  private final @Nullable Side[] stones = new Side[MoveCodes.COUNT];
  private final int allSymmetries;

  StoneMatcher(Position wanted, CellImages images) {
    this.wanted = wanted;
    this.images = images;
    this.allSymmetries = (1 << images.symmetries().size()) - 1;
    for (Side side : Side.values()) {
      wanted.board().stones(side).forEach(cell -> stones[MoveCodes.of(cell)] = side);
    }
  }

  /** Returns the first symmetry that turns a node's position into the wanted one, if any does. */
  @Nullable Symmetry match(MoveTrie trie, int node) {
    int possible = allSymmetries;
    int placed = 0;
    Side toMove = wanted.toMove();
    int at = node;
    for (; possible != 0 && !trie.isRoot(at); at = trie.parent(at)) {
      toMove = toMove.opponent();
      if (trie.code(at) != PASS) {
        possible = narrowed(possible, trie.code(at), toMove);
        placed++;
      }
    }
    if (possible == 0) {
      return null;
    }
    Position start = trie.start(at);
    boolean fits =
        start.toMove() == toMove
            && placed + start.board().stoneCount() == wanted.board().stoneCount()
            && start.size().equals(wanted.size())
            && start.rules().equals(wanted.rules());
    possible = fits ? narrowed(possible, start.board()) : 0;
    return possible == 0 ? null : images.symmetries().get(Integer.numberOfTrailingZeros(possible));
  }

  /** Returns the symmetries that leave the wanted position as it is. */
  List<Symmetry> ownSymmetries() {
    List<Symmetry> own = new ArrayList<>();
    for (int rest = narrowed(allSymmetries, wanted.board()); rest != 0; rest &= rest - 1) {
      own.add(images.symmetries().get(Integer.numberOfTrailingZeros(rest)));
    }
    return own;
  }

  private int narrowed(int possible, Board board) {
    int left = possible;
    for (Side side : Side.values()) {
      for (Cell cell : board.stones(side)) {
        left = narrowed(left, MoveCodes.of(cell), side);
      }
    }
    return left;
  }

  /** Takes a bit for each symmetry, and keeps those that put a stone on one of its colour. */
  private int narrowed(int possible, int code, Side side) {
    int left = possible;
    for (int rest = possible; rest != 0; rest &= rest - 1) {
      if (stones[images.image(Integer.numberOfTrailingZeros(rest), code)] != side) {
        left &= ~Integer.lowestOneBit(rest);
      }
    }
    return left;
  }
}
