package dev.gomoku.ai.review;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How the loser of a reviewed game came to lose it. */
record Decline(List<ReviewedMove> moves, Side loser, int openingStones) {
  private static final double LOST = 0.25;
  private static final double STILL_IN_THE_GAME = 0.3;
  private static final double EVEN = 0.5;
  private static final double FALL_WORTH_NAMING = 0.05;
  private static final int MOST_FALLS_NAMED = 3;

  /** Returns nothing for a game that is not decided. */
  static Optional<Decline> of(List<ReviewedMove> moves, int openingStones) {
    for (Side side : Side.values()) {
      if (!moves.isEmpty() && moves.get(moves.size() - 1).winChance(side) < LOST) {
        return Optional.of(new Decline(moves, side, openingStones));
      }
    }
    return Optional.empty();
  }

  Optional<ReviewedMove> turningPoint() {
    List<ReviewedMove> errors = new ArrayList<>();
    for (ReviewedMove move : Lists.reverse(moves)) {
      if (move.winChance(loser) > EVEN) {
        break;
      }
      if (move.side() == loser && move.cost() > 0) {
        if (move.mark().isPresent() && move.winChance(loser) + move.cost() >= STILL_IN_THE_GAME) {
          return Optional.of(move);
        }
        errors.add(move);
      }
    }
    return errors.isEmpty()
        ? steepestFalls().stream().findFirst()
        : errors.stream().max(Comparator.comparingDouble(ReviewedMove::cost));
  }

  List<ReviewedMove> steepestFalls() {
    List<Integer> own = new ArrayList<>();
    IntStream.range(0, moves.size())
        .filter(i -> moves.get(i).side() == loser && moves.get(i).number() > openingStones)
        .forEach(own::add);
    own.sort(Comparator.comparingDouble(i -> -fallAcross(i)));
    ImmutableList.Builder<ReviewedMove> steepest = ImmutableList.builder();
    for (int rank = 0; rank < Math.min(MOST_FALLS_NAMED, own.size()); rank++) {
      if (rank == 0 || fallAcross(own.get(rank)) >= FALL_WORTH_NAMING) {
        steepest.add(moves.get(own.get(rank)));
      }
    }
    return steepest.build();
  }

  /** Counts the reply too, since scores swing with the side to move. */
  private double fallAcross(int index) {
    double before = index == 0 ? EVEN : moves.get(index - 1).winChance(loser);
    return before - moves.get(Math.min(index + 1, moves.size() - 1)).winChance(loser);
  }
}
