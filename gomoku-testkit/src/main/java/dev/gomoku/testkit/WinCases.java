package dev.gomoku.testkit;

import com.google.common.collect.Iterables;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Names the cases that a test of a win check must meet, and those that a move is. */
final class WinCases {
  private WinCases() {}

  static Set<String> required(Rules rules, BoardSize size) {
    Set<String> cases = new LinkedHashSet<>();
    int five = rules.runLength();
    List<BoardLine> runs = BoardLine.stretches(size, five);
    for (int stones = 0; stones < size.area(); stones++) {
      cases.add(stage(false, stones, size));
      if (!runs.isEmpty() && stones >= 2 * (five - 1)) {
        cases.add(stage(true, stones, size));
      }
    }
    for (Side side : Side.values()) {
      for (ReferenceDirection direction : ReferenceDirection.values()) {
        for (int length = longestRun(rules, side, BoardLine.longest(size, direction));
            length > 0;
            length--) {
          cases.add(length(side, length, direction));
        }
      }
      for (int fives = 2; fives <= 4 && hasRoomForFives(rules, size, side, fives); fives++) {
        cases.add(several(side, fives));
      }
    }
    for (BoardLine run : runs) {
      Stream.of(Side.values()).forEach(side -> cases.add(place(side, run.cells())));
      run.cells().forEach(last -> cases.add(order(last, run.cells())));
    }
    return cases;
  }

  static List<String> of(Placement move) {
    List<String> cases = new ArrayList<>();
    List<ReferenceLine> wins = winningLines(move);
    cases.add(stage(!wins.isEmpty(), move.before().board().stoneCount(), move.before().size()));
    cases.add(several(move.side(), wins.size()));
    for (ReferenceLine line : ReferenceRules.linesThrough(move)) {
      cases.add(length(move.side(), line.runThrough(0).size(), line.direction()));
    }
    for (ReferenceLine line : wins) {
      cases.add(place(move.side(), line.runThrough(0)));
      cases.add(order(move.cell(), line.runThrough(0)));
    }
    return cases;
  }

  static List<ReferenceLine> winningLines(Placement move) {
    return ReferenceRules.linesThrough(move).stream().filter(ReferenceLine::wins).toList();
  }

  /** Where an overline is legal and does not win, it can grow to the whole line. */
  static int longestRun(Rules rules, Side side, BoardLine line) {
    return rules.overline(side) == Overline.NO_WIN
        ? line.length()
        : Math.min(line.length(), 2 * rules.runLength() - 1);
  }

  /** The opponent needs as many cells as the runs take. */
  static boolean hasRoomForFives(Rules rules, BoardSize size, Side side, int fives) {
    int stones = 2 * fives * (rules.runLength() - 1) + (side == Side.BLACK ? 1 : 2);
    return stones <= size.area()
        && Math.min(size.width(), size.height()) >= rules.runLength() + fives - 2;
  }

  private static String stage(boolean wins, int stones, BoardSize size) {
    return (wins ? "a win" : "a move that does not win")
        + (stones == size.area() - 1 ? " on the last empty cell" : " after " + stones + " stones");
  }

  private static String length(Side side, int length, ReferenceDirection direction) {
    return side + "'s run of " + length + " in " + direction.phrase;
  }

  private static String several(Side side, int fives) {
    return side + "'s " + fives + " winning runs at once";
  }

  private static String place(Side side, List<Cell> run) {
    return side + "'s win from " + run.get(0) + " to " + Iterables.getLast(run);
  }

  private static String order(Cell last, List<Cell> run) {
    return "a win from "
        + run.get(0)
        + " to "
        + Iterables.getLast(run)
        + " that "
        + last
        + " completes";
  }
}
