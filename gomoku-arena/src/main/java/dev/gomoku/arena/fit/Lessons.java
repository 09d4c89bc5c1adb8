package dev.gomoku.arena.fit;

import com.google.common.primitives.Floats;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;
import java.util.Arrays;

/** Puts the positions of scored games to a model, and measures how far off it is. */
final class Lessons {
  /** The share of a position's target that comes from the next position's, not from its search. */
  private static final float HINDSIGHT = 0.8f;

  /** The weight of a wrong move beside that of a wrong value. */
  private static final float POLICY_WEIGHT = 0.1f;

  /** A move that is this many log-odds behind the favourite has no chance worth working out. */
  private static final float HOPELESS = 9;

  // A fall is how many points a search ends below the value. Its logarithm needs bounds.
  private static final float LEAST_FALL = 10;
  private static final float MOST_FALL = 400;
  private static final float FALL_AT_ZERO = 100;

  private static final float MOST_DOUBT =
      (float) Evaluation.MOST_DOUBT / Evaluation.STEPS_PER_LOG_DOUBT;

  private final Model model;
  private final ThreatBoard board;
  private final Defences defences;
  private final float[] targets;
  private final int[] moves;
  private final float[] policyErrors;

  Lessons(Model model, ThreatBoard board) {
    this.model = model;
    this.board = board;
    this.defences = new Defences(board);
    this.targets = new float[board.grid().area()];
    this.moves = new int[targets.length];
    this.policyErrors = new float[targets.length];
  }

  /** Gathers the model's gradient over a game. */
  void teach(ScoredGame game, boolean swapColours) {
    if (swapColours) {
      board.pass();
    }
    replay(game, new Losses(), true);
    if (swapColours) {
      board.undo();
    }
  }

  /** Adds the model's losses on a game to a tally. */
  void examine(ScoredGame game, Losses losses) {
    replay(game, losses, false);
  }

  private void replay(ScoredGame game, Losses losses, boolean learn) {
    findTargets(game);
    model.start();
    for (int ply = 0; ply < game.length(); ply++) {
      if (game.best(ply) != ScoredGame.NOT_SEARCHED && isAskedAbout()) {
        float value = model.value();
        float chance = logistic(value);
        losses.addValue(chance, targets[ply]);
        // In a lost position no move is better than another.
        int count = ScoreScale.isLoss(game.score(ply)) ? 0 : compareMoves(game.best(ply), losses);
        if (learn) {
          model.backward(chance - targets[ply], moves, policyErrors, count);
          teachDoubt(value * Coefficients.POINTS_PER_LOG_ODDS, game.score(ply));
        }
      }
      board.make(game.played(ply));
      model.made(game.played(ply));
    }
    if (learn) {
      model.finish();
    }
    for (int ply = 0; ply < game.length(); ply++) {
      board.undo();
    }
  }

  /** The loss is that of an exponential distribution, so the doubt comes to stand for the mean. */
  private void teachDoubt(float points, int searched) {
    if (Math.abs(points) < ScoredGame.CLEAR_POINTS) {
      float fall = LEAST_FALL + Math.max(0, Math.min(MOST_FALL, points - searched));
      float doubt = Floats.constrainToRange(model.doubt(), -MOST_DOUBT, MOST_DOUBT);
      model.backwardDoubt(1 - fall / (FALL_AT_ZERO * (float) Math.exp(doubt)));
    }
  }

  /**
   * Each mover's win chance: its search's, corrected by how the game went on from the best move.
   * The search of a forced move is a hasty one, and does not count.
   */
  private void findTargets(ScoredGame game) {
    for (int ply = 0; ply < game.length(); ply++) {
      board.make(game.played(ply));
    }
    float next = (1 + (game.length() % 2 == 0 ? game.result() : -game.result())) / 2f;
    for (int ply = game.length() - 1; ply >= 0; ply--) {
      board.undo();
      int score = game.score(ply);
      float searched = logistic((float) score / Coefficients.POINTS_PER_LOG_ODDS);
      boolean goesOn = game.played(ply) == game.best(ply) && !ScoreScale.isDecided(score);
      float hindsight = !goesOn ? 0 : isAskedAbout() ? HINDSIGHT : 1;
      targets[ply] = (1 - hindsight) * searched + hindsight * (1 - next);
      next = targets[ply];
    }
  }

  /** The search settles any other position without the network. */
  private boolean isAskedAbout() {
    return !Verdicts.needsNoNetwork(board);
  }

  /** Finds the policy's error on each of the moves that it lists, and returns how many they are. */
  private int compareMoves(int best, Losses losses) {
    int count = listMoves();
    int bestAt = Arrays.binarySearch(moves, 0, count, best);
    if (bestAt < 0) {
      return 0;
    }
    model.policy(moves, count, policyErrors);
    int favourite = bestAt;
    for (int i = 0; i < count; i++) {
      favourite = policyErrors[i] > policyErrors[favourite] ? i : favourite;
    }
    float highest = policyErrors[favourite];
    float total = 0;
    for (int i = 0; i < count; i++) {
      float behind = highest - policyErrors[i];
      policyErrors[i] = behind > HOPELESS ? 0 : (float) Math.exp(-behind);
      total += policyErrors[i];
    }
    losses.addMove(
        Math.max(policyErrors[bestAt], Math.exp(-HOPELESS)) / total, favourite == bestAt);
    float scale = POLICY_WEIGHT / total;
    for (int i = 0; i < count; i++) {
      policyErrors[i] *= scale;
    }
    policyErrors[bestAt] -= POLICY_WEIGHT;
    return count;
  }

  /** Lists, in rising order, the moves among which the search would choose. */
  private int listMoves() {
    defences.narrow();
    int count = 0;
    for (int word = 0; word < board.grid().words(); word++) {
      for (long rest = defences.moves(word); rest != 0; rest &= rest - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(rest);
        if (!board.isForbidden(cell, board.toMove())) {
          moves[count++] = cell;
        }
      }
    }
    return count;
  }

  private static float logistic(float logOdds) {
    return (float) (1 / (1 + Math.exp(-Math.max(-12, Math.min(12, logOdds)))));
  }
}
