package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.ProofNumbers.INFINITE;

/** A node that the {@link ThreatProver} is working on: its open moves, and their children. */
final class Frame {
  /** In place of the numbers of a child that the table does not have. */
  static final long UNVISITED = 0;

  static final int EVEN_WEIGHT = 64;

  /** The moves that are not yet known to fail. */
  final long[] open;

  final int[] cells;
  final long[] numbers;

  /** What each child's effort is multiplied by, so that an unlikely move stays one once visited. */
  final int[] weights;

  int count;

  /** By cell: how hard the search for fours looks for that move's threat. */
  final byte[] swerves;

  /** The attacker's winning move; for the defender, the stone that the threat builds on. */
  int cell;

  // Set by rank: the child that looks nearest to failing, the next one's effort, and the node's
  // own.
  int best;
  int rivalEffort;
  int toFail;

  Frame(ProofState state) {
    this.open = state.newSet();
    this.cells = new int[state.grid.area()];
    this.weights = new int[cells.length];
    this.swerves = new byte[cells.length];
    this.numbers = new long[state.grid.area()];
  }

  /** The node fails if all its children succeed. All but the hardest count for a share only. */
  void rank(int shareDivisor) {
    int easiest = INFINITE;
    int rival = INFINITE;
    long hardest = 0;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      int effort = effort(i);
      sum += ProofNumbers.toSucceed(numbers[i]);
      hardest = Math.max(hardest, ProofNumbers.toSucceed(numbers[i]));
      rival = Math.min(rival, Math.max(effort, easiest));
      if (effort < easiest) {
        easiest = effort;
        best = i;
      }
    }
    rivalEffort = rival;
    toFail = (int) Math.min(INFINITE - 1, hardest + (sum - hardest) / shareDivisor);
  }

  /** How hard it looks to succeed by one child; 0 once that is shown. */
  int effort(int child) {
    long raw = ProofNumbers.toFail(numbers[child]);
    return raw == 0 ? 0 : (int) Math.min(INFINITE - 1, 1 + raw * weights[child] / EVEN_WEIGHT);
  }

  /** The least number of the best child at which its {@link #effort} reaches a bound. */
  int boundForBest(int effort) {
    return effort >= INFINITE
        ? INFINITE
        : (int)
            Math.min(INFINITE, ((effort - 1L) * EVEN_WEIGHT + weights[best] - 1) / weights[best]);
  }

  void updateBest(long childNumbers) {
    numbers[best] = childNumbers;
    if (childNumbers == ProofNumbers.SUCCESS) {
      CellSets.remove(open, cells[best]);
      count--;
      cells[best] = cells[count];
      numbers[best] = numbers[count];
      weights[best] = weights[count];
    }
  }
}
