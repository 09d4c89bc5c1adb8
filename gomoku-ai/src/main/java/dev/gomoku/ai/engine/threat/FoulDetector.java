package dev.gomoku.ai.engine.threat;

/** The core's recursive foul test, on the search's tables. A property test holds the two equal. */
final class FoulDetector {
  private final Lines lines;
  private final int side;
  private final int[] factsByCode;

  FoulDetector(Lines lines, int side, CellTable table) {
    this.lines = lines;
    this.side = side;
    this.factsByCode = table.facts;
  }

  /** What a stone on an empty cell would make, read afresh from the lines. */
  int factsAt(int cell) {
    return factsByCode[lines.codes(cell) >>> (16 * side) & 0xFFFF];
  }

  boolean isForbidden(int cell, int facts) {
    return (facts & CellTable.FORBIDDEN) != 0
        || ((facts & CellTable.SUSPECT) != 0 && makesTwoRealThrees(cell));
  }

  private boolean makesTwoRealThrees(int cell) {
    lines.toggle(cell, side);
    int threes = 0;
    for (int direction = 0; direction < Grid.DIRECTIONS && threes < 2; direction++) {
      threes += isRealThree(cell, direction) ? 1 : 0;
    }
    lines.toggle(cell, side);
    return threes == 2;
  }

  private boolean isRealThree(int cell, int direction) {
    for (int rest = lines.straightFourPoints(cell, direction, side); rest != 0; rest &= rest - 1) {
      int point = lines.firstCell(rest, cell, direction);
      int facts = factsAt(point);
      if (CellTable.kind(facts) != Kind.FIVE && !isForbidden(point, facts)) {
        return true;
      }
    }
    return false;
  }
}
