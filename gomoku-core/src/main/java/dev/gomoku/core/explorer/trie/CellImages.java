package dev.gomoku.core.explorer.trie;

import com.google.common.primitives.Longs;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.records.tree.MoveCodes;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Where each symmetry of one board takes each move, and the hashes of a position's images. All
 * images of a position have the same hashes in another order, so the least of them is its key.
 */
final class CellImages {
  private static final long[] BLACK_STONES = randomKeys(1);
  private static final long[] WHITE_STONES = randomKeys(2);
  private static final long WHITE_TO_MOVE = new Random(3).nextLong();

  private final List<Symmetry> symmetries;
  // By symmetry and move code. What is no cell of this board goes to 0, which is no move.
  private final int[][] images;

  CellImages(BoardSize size) {
    symmetries = Symmetry.of(size);
    images = new int[symmetries.size()][MoveCodes.COUNT];
    for (Cell cell : Board.empty(size).emptyCells()) {
      for (int i = 0; i < images.length; i++) {
        images[i][MoveCodes.of(cell)] = MoveCodes.of(symmetries.get(i).apply(cell, size));
      }
    }
  }

  private static long[] randomKeys(long seed) {
    Random random = new Random(seed);
    long[] keys = new long[MoveCodes.COUNT];
    Arrays.setAll(keys, code -> random.nextLong());
    return keys;
  }

  List<Symmetry> symmetries() {
    return symmetries;
  }

  int image(int symmetry, int code) {
    return images[symmetry][code];
  }

  long[] hashes(Position position) {
    long[] hashes = new long[images.length];
    long bare = Position.start(position.rules(), position.size()).hash();
    Arrays.fill(hashes, position.toMove() == Side.WHITE ? bare ^ WHITE_TO_MOVE : bare);
    for (Side side : Side.values()) {
      position.board().stones(side).forEach(cell -> place(hashes, cell, side));
    }
    return hashes;
  }

  /** Returns the hashes once a side has moved. */
  long[] after(long[] before, Move move, Side side) {
    long[] hashes = new long[before.length];
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] = before[i] ^ WHITE_TO_MOVE;
    }
    if (move instanceof Cell cell) {
      place(hashes, cell, side);
    }
    return hashes;
  }

  private void place(long[] hashes, Cell cell, Side side) {
    long[] stones = side == Side.BLACK ? BLACK_STONES : WHITE_STONES;
    int code = MoveCodes.of(cell);
    for (int i = 0; i < hashes.length; i++) {
      hashes[i] ^= stones[images[i][code]];
    }
  }

  static long key(long[] hashes) {
    return Longs.min(hashes);
  }
}
