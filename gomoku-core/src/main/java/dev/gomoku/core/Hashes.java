package dev.gomoku.core;

/** Zobrist keys, computed from what they stand for so that they are the same in every run. */
final class Hashes {
  private static final int STONE = 1 << 24;
  private static final int SIZE = 2 << 24;
  private static final int TURN = 3 << 24;

  private Hashes() {}

  static long ofStone(Cell cell, Side side) {
    return mix(STONE | cell.x() << 6 | cell.y() << 1 | bit(side));
  }

  static long ofSize(BoardSize size) {
    return mix(SIZE | size.width() << 5 | size.height());
  }

  static long ofTurn(Rules rules, Side toMove) {
    return mix(TURN | rules.code() << 1 | bit(toMove));
  }

  private static int bit(Side side) {
    return side == Side.BLACK ? 0 : 1;
  }

  /** The SplitMix64 output function. */
  private static long mix(int value) {
    long bits = value * 0x9E3779B97F4A7C15L;
    bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }
}
