package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.ProofNumbers.INFINITE;

import dev.gomoku.ai.engine.threat.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * A depth-first proof-number search for a win by continuous threats. Stones are only ever added, so
 * a node's value does not depend on the path to it.
 */
final class ThreatProver {
  /** A child may pass its nearest rival by this share before the search turns to the rival. */
  private static final int SLACK_DIVISOR = 4;

  /**
   * Attacks transpose so much that the plain sum of their refutations counts most of them twice.
   */
  private static final int OVERLAP_DIVISOR = 4;

  private final ProofState state;
  private final Threats threats;
  private final NodeTable table;
  private final Guide guide;
  private final List<Frame> frames = new ArrayList<>();

  /** Starts afresh, and clears the table. */
  ThreatProver(ProofState state, Threats threats, NodeTable table, Guide guide) {
    this.guide = guide;
    this.state = state;
    this.threats = threats;
    this.table = table;
    table.clear();
  }

  /** Tells whether the attacker, to move, wins with at most so many moves before the five. */
  boolean wins(int movesLeft) {
    return visit(movesLeft, Grid.NO_CELL, 0, INFINITE, INFINITE) == ProofNumbers.SUCCESS;
  }

  /** After {@link #wins}: the move that does, or {@link Grid#NO_CELL} if fours alone do. */
  int winningMove() {
    return frame().cell;
  }

  /** After an attacker's move: the stone that its threat was seen to build on. */
  int threatOrigin(int movesLeft, int otherwise) {
    int slot = table.find(ProofState.key(state.hash(), movesLeft));
    return slot == NodeTable.ABSENT ? otherwise : table.cell(slot);
  }

  private Frame frame() {
    while (frames.size() <= state.ply()) {
      frames.add(new Frame(state));
    }
    return frames.get(state.ply());
  }

  private boolean isAttacking() {
    return state.board.toMove() == state.attacker();
  }

  /** Works on a node until it is settled or one of its numbers reaches its bound. */
  private long visit(int movesLeft, int origin, int swerves, int succeedBound, int failBound) {
    long nodesBefore = state.nodes();
    long key = ProofState.key(state.hash(), movesLeft);
    Frame frame = frame();
    int slot = table.find(key);
    if (slot != NodeTable.ABSENT) {
      frame.cell = table.cell(slot);
      if (ProofNumbers.isSettled(table.numbers(slot))) {
        return table.numbers(slot);
      }
      table.loadMoves(slot, frame.open);
    } else {
      frame.cell = origin;
      if (succeedsAtOnce(frame, movesLeft, swerves)) {
        // The parent keeps the answer, and another path finds it again at little cost.
        return ProofNumbers.SUCCESS;
      }
    }
    int childMovesLeft = isAttacking() ? ProofState.oneLess(movesLeft) : movesLeft;
    loadChildren(frame, childMovesLeft);
    long numbers = explore(frame, childMovesLeft, succeedBound, failBound);
    table.store(key, numbers, frame.cell, frame.open, state.nodes() - nodesBefore);
    return numbers;
  }

  /** Finds a new node's moves, unless it needs none. */
  private boolean succeedsAtOnce(Frame frame, int movesLeft, int swerves) {
    if (isAttacking()) {
      return threats.findAttacks(movesLeft, guide.scoutedMove(), frame.open);
    }
    if (threats.isTooSlow()) {
      return true;
    }
    if (state.hasFour(state.attacker())) {
      threats.findBlocks(frame.open);
      return false;
    }
    return threats.findParries(movesLeft, frame.cell, swerves, frame.open) == null;
  }

  private void loadChildren(Frame frame, int childMovesLeft) {
    frame.count = 0;
    long[] open = frame.open;
    for (int cell = CellSets.first(open); cell >= 0; cell = CellSets.after(open, cell)) {
      int slot = table.find(ProofState.key(state.hashAfter(cell), childMovesLeft));
      long numbers = slot == NodeTable.ABSENT ? Frame.UNVISITED : table.numbers(slot);
      if (numbers == ProofNumbers.SUCCESS) {
        CellSets.remove(open, cell);
      } else {
        frame.cells[frame.count] = cell;
        frame.numbers[frame.count++] = numbers;
      }
    }
    guide.estimate(frame);
  }

  private long explore(Frame frame, int childMovesLeft, int succeedBound, int failBound) {
    boolean attacking = isAttacking();
    boolean buildsOnMove = attacking && !state.hasFour(state.defender());
    while (frame.count > 0) {
      frame.rank(attacking ? OVERLAP_DIVISOR : 1);
      int cell = frame.cells[frame.best];
      long before = frame.numbers[frame.best];
      if (before == ProofNumbers.FAILURE) {
        if (attacking) {
          frame.cell = cell;
          guide.noteWin(cell);
        }
        return ProofNumbers.SUCCESS;
      }
      int effort = frame.effort(frame.best);
      if (effort >= succeedBound || frame.toFail >= failBound) {
        return ProofNumbers.of(effort, frame.toFail);
      }
      long slackLeft = (long) failBound - frame.toFail + ProofNumbers.toSucceed(before);
      int pastRival = frame.rivalEffort + frame.rivalEffort / SLACK_DIVISOR + 1;
      guide.make(cell);
      long after =
          visit(
              childMovesLeft,
              buildsOnMove ? cell : Grid.NO_CELL,
              frame.swerves[cell],
              (int) Math.min(INFINITE, slackLeft),
              frame.boundForBest(Math.min(succeedBound, pastRival)));
      guide.undo();
      frame.updateBest(after);
    }
    return ProofNumbers.FAILURE;
  }
}
