package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.ProvingFourSearch.MOST_SWERVES;
import static dev.gomoku.ai.solver.ProvingFourSearch.USUAL_SWERVES;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.search.Scout;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import java.util.Arrays;

/**
 * First guesses at the {@link ProofNumbers} of nodes that have not been visited, from the network,
 * the scout and the killers. They steer the search and cannot change its answer. It follows the
 * moves of the search for threats, and is spared the far more numerous ones of the searches for
 * fours.
 *
 * <p>The constants are natural logarithms of efforts, tuned on a sample of Renju puzzles. A move's
 * <i>shortfall</i> is how far the policy ranks it below its favourite, and the <i>lead</i> is how
 * well the attacker stands, both in log odds.
 */
final class Guide {
  private static final double REFUTE_ATTACK = 3.7;
  private static final double PROVE_ATTACK = 4.0;
  private static final double REFUTE_DEFENCE = 2.3;
  private static final double PROVE_DEFENCE = 4.0;
  private static final double EASE_PER_SHORTFALL = 0.1;
  private static final double EASE_PER_LEAD = 0.2;
  private static final double PROVE_ATTACK_PER_SHORTFALL = 0.3;

  // A four has one defence, but is usually a waste of a move.
  private static final double PROVE_FOUR = 0.6;
  private static final double PROVE_QUIET_ATTACK = 0.3;

  private static final double WEIGHT_OF_SCOUTED_WIN = -1.0;
  private static final double WEIGHT_OF_KILLER = -0.1;
  private static final double WEIGHT_OF_SCOUTED_MOVE = 0.1;
  private static final double WEIGHT_OF_OTHER_ATTACK = 0.3;
  private static final double WEIGHT_PER_SHORTFALL = 0.1;
  private static final double WEIGHT_OF_FOUR = 0.3;

  /** From this shortfall, only a threat whose fours all build on each other is looked for. */
  private static final double UNLIKELY_SHORTFALL = 1.5;

  private static final double SCORE_PER_LEAD = 200;
  private static final double LARGEST_LEAD = 6;
  private static final double LEAD_OF_SCOUTED_WIN = 12;
  private static final double LEAD_OF_SCOUTED_LOSS = -20;
  private static final double LARGEST_EFFORT = 1e6;

  private static final long AFTER_FORCED_ATTACK = ProofNumbers.of(34, 21);
  private static final long AFTER_FORCED_DEFENCE = ProofNumbers.of(21, 21);

  private final ProofState state;
  private final ThreatBoard board;
  private final Evaluation network;
  private final Scout scout;
  private final Killers killers;
  private final int[] ranks;

  Guide(ProofState state, Scout scout) {
    this.state = state;
    this.board = state.board;
    this.scout = scout;
    this.killers = new Killers(state);
    this.network = BuiltInWeights.NETWORKS.evaluationOf(board);
    network.ownBoard();
    this.ranks = new int[state.grid.area()];
  }

  /** Comes before a new search. */
  void start() {
    killers.clear();
    resume();
  }

  /** Comes after a search that was broken off, once the board is back at the start. */
  void resume() {
    network.reset();
  }

  void make(int cell) {
    killers.noteMove(cell);
    state.make(cell);
    network.made(cell);
  }

  void undo() {
    int cell = board.lastMove();
    state.undo();
    network.undone(cell);
  }

  /** Notes that a move of the attacker's wins from the present position. */
  void noteWin(int cell) {
    killers.noteWin(cell);
  }

  /** The scout's move in the present position, or {@link Grid#NO_CELL}. */
  int scoutedMove() {
    return scout.moveIn(board);
  }

  /** Gives a frame's children their weights and swerves, and numbers to those that have none. */
  void estimate(Frame frame) {
    boolean attacking = board.toMove() == state.attacker();
    Arrays.fill(frame.weights, 0, frame.count, Frame.EVEN_WEIGHT);
    if (frame.count == 0 || Verdicts.needsNoNetwork(board)) {
      for (int i = 0; i < frame.count; i++) {
        frame.swerves[frame.cells[i]] = USUAL_SWERVES;
        if (frame.numbers[i] == Frame.UNVISITED) {
          frame.numbers[i] = attacking ? AFTER_FORCED_ATTACK : AFTER_FORCED_DEFENCE;
        }
      }
      return;
    }
    int bestRank = rank(frame);
    double lead = lead(attacking);
    int scouted = scoutedMove();
    int killer = attacking ? killers.current() : Grid.NO_CELL;
    for (int i = 0; i < frame.count; i++) {
      int cell = frame.cells[i];
      double shortfall =
          cell == scouted || cell == killer
              ? 0
              : (bestRank - ranks[i]) / (double) Coefficients.RANKS_PER_LOG_ODDS;
      int kind = board.kind(cell, board.toMove());
      if (attacking) {
        double weight =
            cell == scouted
                ? (lead == LEAD_OF_SCOUTED_WIN ? WEIGHT_OF_SCOUTED_WIN : WEIGHT_OF_SCOUTED_MOVE)
                : (cell == killer ? WEIGHT_OF_KILLER : weightOfAttack(kind, shortfall));
        frame.weights[i] = 1 + (int) (Frame.EVEN_WEIGHT * Math.exp(weight));
        frame.swerves[cell] = (byte) (cell == scouted ? MOST_SWERVES : swervesFor(shortfall));
      }
      if (frame.numbers[i] == Frame.UNVISITED) {
        frame.numbers[i] =
            attacking ? afterAttack(kind, shortfall, lead) : afterDefence(shortfall, lead);
      }
    }
  }

  private int rank(Frame frame) {
    network.rank(frame.cells, frame.count, ranks);
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < frame.count; i++) {
      best = Math.max(best, ranks[i]);
    }
    return best;
  }

  private double lead(boolean attacking) {
    int sign = attacking ? 1 : -1;
    int verdict = sign * scout.verdictOn(board);
    if (verdict != 0) {
      return verdict > 0 ? LEAD_OF_SCOUTED_WIN : LEAD_OF_SCOUTED_LOSS;
    }
    return Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, sign * network.score() / SCORE_PER_LEAD));
  }

  private static int swervesFor(double shortfall) {
    return shortfall < UNLIKELY_SHORTFALL ? USUAL_SWERVES : 0;
  }

  private static double weightOfAttack(int kind, double shortfall) {
    return WEIGHT_OF_OTHER_ATTACK
        + WEIGHT_PER_SHORTFALL * shortfall
        + (kind >= Kind.FOUR ? WEIGHT_OF_FOUR : 0);
  }

  private static long afterAttack(int kind, double shortfall, double lead) {
    double ofKind =
        kind >= Kind.FOUR ? PROVE_FOUR : (kind < Kind.OPEN_THREE ? PROVE_QUIET_ATTACK : 0);
    return ProofNumbers.of(
        effort(REFUTE_ATTACK - EASE_PER_SHORTFALL * shortfall),
        effort(
            PROVE_ATTACK - EASE_PER_LEAD * lead + PROVE_ATTACK_PER_SHORTFALL * shortfall + ofKind));
  }

  private static long afterDefence(double shortfall, double lead) {
    return ProofNumbers.of(
        effort(REFUTE_DEFENCE),
        effort(PROVE_DEFENCE - EASE_PER_LEAD * lead - EASE_PER_SHORTFALL * shortfall));
  }

  private static int effort(double logarithm) {
    return 1 + (int) Math.min(LARGEST_EFFORT, Math.exp(logarithm));
  }
}
