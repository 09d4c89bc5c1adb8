package dev.gomoku.testkit;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The placements of a sweep so far. Its random numbers only order stones, from a fixed seed. */
final class SweepDraft {
  private static final int ORDERS = 30;
  private static final int SEARCHES = 1000;

  final Game start;
  final Random random = new Random(1);
  private final List<Placement> placements = new ArrayList<>();

  SweepDraft(Rules rules, BoardSize size) {
    this.start = Game.start(rules, size);
  }

  /** Returns a pen at the focus of a new sketch. */
  Pen pen(Cell focus, ReferenceDirection direction) {
    return new Pen(new Sketch(start, focus, random), focus.x(), focus.y(), direction);
  }

  /** Adds the move at the focus, unless legal play does not lead to the sketch. */
  void add(Side side, Sketch sketch) {
    addFirst(ORDERS, side, () -> sketch, move -> true);
  }

  /** Adds the first of many sketches that legal play leads to, and whose move is as wanted. */
  void search(Side side, Supplier<Sketch> sketches, Predicate<Placement> wanted) {
    addFirst(SEARCHES, side, sketches, wanted);
  }

  private void addFirst(
      int attempts, Side side, Supplier<Sketch> sketches, Predicate<Placement> wanted) {
    for (int attempt = 0; attempt < attempts; attempt++) {
      Sketch sketch = sketches.get();
      Placement move = sketch.play(side);
      if (move.side() == side && sketch.isShownBy(move) && wanted.test(move)) {
        placements.add(move);
        return;
      }
    }
  }

  void addAll(List<Placement> moves) {
    placements.addAll(moves);
  }

  /** Returns the placements with the fewest stones first, so that a failure starts small. */
  List<Placement> finish() {
    return ImmutableList.sortedCopyOf(
        Comparator.comparingInt(move -> move.before().ply()), placements);
  }
}
