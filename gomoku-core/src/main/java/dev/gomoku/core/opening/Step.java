package dev.gomoku.core.opening;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningAction.Branch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a protocol, taken by whoever holds the side {@code actor} by then. {@code min} and
 * {@code max} bound a stone's distance from the centre, or the number to name.
 */
record Step(OpeningTask task, Side actor, int min, int max, @Nullable Branch branch) {
  static final int UNBOUNDED = Integer.MAX_VALUE;

  static Step place(Side actor) {
    return new Step(OpeningTask.PLACE, actor, 0, UNBOUNDED, null);
  }

  static Step placeInside(Side actor, int centralSquare) {
    return new Step(OpeningTask.PLACE, actor, 0, centralSquare / 2, null);
  }

  static Step placeOutside(Side actor, int centralSquare) {
    return new Step(OpeningTask.PLACE, actor, centralSquare / 2 + 1, UNBOUNDED, null);
  }

  static Step chooseSide(Side actor) {
    return chooseSideOr(actor, null);
  }

  static Step chooseSideOr(Side actor, @Nullable Branch branch) {
    return new Step(OpeningTask.CHOOSE_SIDE, actor, 0, 0, branch);
  }

  static Step nameNumber(Side actor, int max) {
    return new Step(OpeningTask.NAME_NUMBER, actor, 1, max, null);
  }

  static List<Step> offerAndKeep() {
    return ImmutableList.of(
        new Step(OpeningTask.OFFER, Side.BLACK, 0, UNBOUNDED, null),
        new Step(OpeningTask.KEEP, Side.WHITE, 0, UNBOUNDED, null));
  }

  /** Returns the steps that replace the rest of the protocol once a branch is taken. */
  static List<Step> after(Branch branch) {
    return switch (branch) {
      case ADD_TWO ->
          ImmutableList.of(place(Side.WHITE), place(Side.WHITE), chooseSide(Side.BLACK));
      case OFFER_TEN -> offerAndKeep();
    };
  }

  /** Returns where a stone may go, as the end of a sentence. */
  String zone() {
    if (min > 0) {
      return "outside " + centralSquare(min - 1);
    }
    return max == UNBOUNDED ? "anywhere" : max == 0 ? "at the centre" : "in " + centralSquare(max);
  }

  private static String centralSquare(int radius) {
    int side = 2 * radius + 1;
    return "the central " + side + "x" + side;
  }
}
