package dev.gomoku.testkit;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the cases that a test of a foul check must meet, and those that a move is. */
final class FoulCases {
  /** How deep the threes are nested that only a recursive test judges rightly. */
  static final int DEEPEST = 3;

  /** The empty cells that a double-three needs, and one for the turn. */
  static final int SPARE_CELLS = 7;

  private FoulCases() {}

  static List<Side> restrictedSides(Rules rules) {
    List<Side> sides =
        Stream.of(Side.values()).filter(side -> !rules.forbidden(side).isEmpty()).toList();
    checkArgument(!sides.isEmpty(), "nothing is forbidden under %s", rules);
    return sides;
  }

  static boolean hasRoomForFouls(BoardSize size) {
    return Math.min(size.width(), size.height()) >= 7;
  }

  static boolean hasRoomForNestedThrees(Rules rules, BoardSize size, Side side) {
    return rules.forbidden(side).contains(Foul.DOUBLE_THREE)
        && Math.min(size.width(), size.height()) >= 11;
  }

  /** An overline cannot be completed in a corner, nor two open threes on an edge. */
  static List<Cell> places(BoardSize size, Foul foul) {
    int mostEdges = foul == Foul.DOUBLE_THREE ? 0 : foul == Foul.OVERLINE ? 1 : 2;
    return size.cells().stream()
        .filter(
            cell ->
                (cell.x() % (size.width() - 1) == 0 ? 1 : 0)
                        + (cell.y() % (size.height() - 1) == 0 ? 1 : 0)
                    <= mostEdges)
        .toList();
  }

  static Set<String> required(Rules rules, BoardSize size) {
    Set<String> cases = new LinkedHashSet<>();
    for (Side side : restrictedSides(rules)) {
      for (int stones = side == Side.BLACK ? 0 : 1; stones < size.area(); stones += 2) {
        cases.add(stage(false, stones));
        if (hasRoomForFouls(size) && stones >= 12 && stones < size.area() - SPARE_CELLS - 2) {
          cases.add(stage(true, stones));
        }
      }
      if (hasRoomForFouls(size)) {
        for (Foul foul : rules.forbidden(side)) {
          places(size, foul).forEach(cell -> cases.add(place(side, foul, cell)));
        }
        cases.add(fiveAndOverline(side));
      }
      if (hasRoomForNestedThrees(rules, size, side)) {
        IntStream.rangeClosed(1, DEEPEST).forEach(depth -> cases.add(nested(side, depth)));
      }
      if (Math.min(size.width(), size.height()) >= 9) {
        Stream.of(ReferenceDirection.values())
            .forEach(direction -> cases.add(twoFours(side, direction)));
      }
    }
    return cases;
  }

  static List<String> of(Placement move) {
    List<String> cases = new ArrayList<>();
    Side side = move.side();
    Verdict verdict =
        Verdict.byReference(move.before().rules(), move.gridBefore(), move.cell(), side);
    cases.add(stage(verdict.foul().isPresent(), move.before().board().stoneCount()));
    verdict.foul().ifPresent(foul -> cases.add(place(side, foul, move.cell())));
    for (ReferenceLine line : ReferenceRules.linesThrough(move)) {
      if (verdict.wins() && line.hasOverline()) {
        cases.add(fiveAndOverline(side));
      }
      if (line.fours() > 1) {
        cases.add(twoFours(side, line.direction()));
      }
    }
    IntStream.rangeClosed(1, DEEPEST)
        .filter(depth -> needsDepth(move, depth))
        .forEach(depth -> cases.add(nested(side, depth)));
    return cases;
  }

  /** Tells whether a test that recurses one level less than this judges the move wrongly. */
  static boolean needsDepth(Placement move, int depth) {
    ReferenceRules reference = ReferenceRules.of(move.before().rules());
    return reference
            .foulAt(move.gridBefore(), move.x(), move.y(), move.side(), depth - 1)
            .isPresent()
        != Verdict.of(move).foul().isPresent();
  }

  private static String stage(boolean foul, int stones) {
    return (foul ? "a foul" : "a legal move") + " after " + stones + " stones";
  }

  private static String place(Side side, Foul foul, Cell cell) {
    return side + "'s " + foul.id() + " at " + cell;
  }

  private static String fiveAndOverline(Side side) {
    return side + "'s win that makes an overline";
  }

  private static String twoFours(Side side, ReferenceDirection direction) {
    return side + "'s two fours in " + direction.phrase;
  }

  private static String nested(Side side, int depth) {
    return side + "'s threes that need a recursion of depth " + depth;
  }
}
