package dev.gomoku.ai.puzzle;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Symmetry;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Rates a puzzle by letting the levels try it. The next try is by a weaker level after a success,
 * and by a stronger one after a failure, so most tries fall where they tell the most.
 */
final class PuzzleRater {
  private static final int TRIES = 20;
  private static final int FIRST_LEVEL = 4;
  private static final int STEP = 10;

  /** These tries cost the most, and more of them say nothing new. */
  private static final int MOST_FAILURES_AT_THE_TOP = 2;

  // A weak prior, which keeps the rating finite where all tries end alike.
  private static final double USUAL_RATING = 900;
  private static final double USUAL_SPREAD = 600;

  private final Map<Level, Strategy> players = new HashMap<>();

  /** Returns the chance that a player of one rating solves a puzzle of another. */
  static double chance(double elo, double rating) {
    return 1 / (1 + StrictMath.pow(10, (rating - elo) / 400));
  }

  int rate(AnswerKey key, long seed) {
    Random random = new Random(seed ^ key.start().hash());
    int[] elos = new int[TRIES];
    boolean[] solved = new boolean[TRIES];
    int number = FIRST_LEVEL;
    int tries = 0;
    for (int pastTheTop = 0; tries < TRIES && pastTheTop < MOST_FAILURES_AT_THE_TOP; tries++) {
      Level level = Level.of(number);
      elos[tries] = level.elo();
      solved[tries] = solves(level, key, random);
      pastTheTop += !solved[tries] && number == Level.all().size() ? 1 : 0;
      number = Ints.constrainToRange(number + (solved[tries] ? -1 : 1), 1, Level.all().size());
    }
    return likeliest(Arrays.copyOf(elos, tries), solved);
  }

  /** The stronger levels draw no lots, so each try also turns the board another way. */
  boolean solves(Level level, AnswerKey key, Random random) {
    Strategy player = players.computeIfAbsent(level, Level::newStrategy);
    BoardSize size = key.start().size();
    List<Symmetry> symmetries = Symmetry.of(size);
    Symmetry turn = symmetries.get(random.nextInt(symmetries.size()));
    long seed = random.nextLong();
    return key.play(
            position -> {
              Position seen = position.transform(turn);
              Move move =
                  player.chooseMove(seen, SearchContext.of(seen, Limits.none()).withSeed(seed));
              return move instanceof Cell cell ? turn.inverse().apply(cell, size) : move;
            })
        .isPresent();
  }

  /** The likelihood has one peak, so the first rating past it is the answer. */
  private static int likeliest(int[] elos, boolean[] solved) {
    double perPoint = StrictMath.log(10) / 400;
    for (int rating = 0; rating < Puzzle.HIGHEST_RATING; rating += STEP) {
      double next = rating + STEP / 2.0;
      double slope = (USUAL_RATING - next) / (USUAL_SPREAD * USUAL_SPREAD);
      for (int i = 0; i < elos.length; i++) {
        slope += perPoint * (chance(elos[i], next) - (solved[i] ? 1 : 0));
      }
      if (slope <= 0) {
        return rating;
      }
    }
    return Puzzle.HIGHEST_RATING;
  }
}
