package dev.gomoku.ai.solver;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Move;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search for a win by continuous fours, for the attacker, who is to move and has no
 * five to make. Unrelated fours multiply the tree, so a search that is not {@code complete} tries
 * only those that build on the move before, but for a few <i>swerves</i> in each line. It is far
 * quicker, and can miss a win.
 */
final class ProvingFourSearch {
  static final int USUAL_SWERVES = 1;
  static final int MOST_SWERVES = 3;

  private final ProofState state;
  private final ThreatBoard board;
  private final FailedFourSearches failures;
  private final boolean complete;
  private final PlySets moves;
  private long @Nullable [] helpers;
  private int swervesLeft;

  ProvingFourSearch(ProofState state, FailedFourSearches failures, boolean complete) {
    this.state = state;
    this.board = state.board;
    this.failures = failures;
    this.complete = complete;
    this.moves = new PlySets(state);
  }

  /** Comes before the first search from a new position, and after another prover's searches. */
  void forget() {
    failures.clear(!complete);
  }

  /** Returns a win of at most {@code movesLeft} fours, or null. */
  @Nullable Attack find(int movesLeft) {
    return search(movesLeft, Grid.NO_CELL, USUAL_SWERVES);
  }

  /** As {@link #find}, for the win of the fewest fours. */
  @Nullable Attack findShortest(int movesLeft) {
    Attack win = find(movesLeft);
    return win == null ? null : shorten(win);
  }

  /** Returns the win of the fewest fours, given one that {@link #find} has found. */
  Attack shorten(Attack known) {
    return searchShorter(known, Grid.NO_CELL, USUAL_SWERVES);
  }

  /**
   * As {@link #findShortest}, among the wins of the fewest swerves. So a win that it finds does not
   * depend on how many more were allowed.
   *
   * @param previous the stone to build on, or {@link Grid#NO_CELL} to start anywhere
   */
  @Nullable Attack findStraightest(int movesLeft, int previous, int mostSwerves) {
    for (int swerves = complete ? mostSwerves : 0; swerves <= mostSwerves; swerves++) {
      Attack win = search(movesLeft, previous, swerves);
      if (win != null) {
        return searchShorter(win, previous, swerves);
      }
    }
    return null;
  }

  /**
   * As {@link #find}. Where there is no win, it fills a set with all the cells on which one more
   * stone of the attacker's could make one.
   */
  @Nullable Attack findOrListHelpers(int movesLeft, long[] cells) {
    Arrays.fill(cells, 0);
    helpers = cells;
    swervesLeft = 0;
    failures.startSideSearch();
    try {
      return attack(movesLeft, Grid.NO_CELL);
    } finally {
      helpers = null;
      failures.endSideSearch();
    }
  }

  private @Nullable Attack search(int movesLeft, int previous, int swerves) {
    swervesLeft = complete ? 0 : swerves;
    return attack(movesLeft, complete ? Grid.NO_CELL : previous);
  }

  private Attack searchShorter(Attack known, int previous, int swerves) {
    for (int fours = 1; fours < known.length; fours++) {
      Attack shorter = search(fours, previous, swerves);
      if (shorter != null) {
        return shorter;
      }
    }
    return known;
  }

  private @Nullable Attack attack(int movesLeft, int previous) {
    int attacker = state.attacker();
    if (movesLeft == 0) {
      return null;
    }
    boolean mustBlock = state.hasFour(state.defender());
    if (!mustBlock && board.count(attacker, Kind.OPEN_FOUR) > 0) {
      return Attack.last(state.grid.cellAt(board.find(attacker, Kind.OPEN_FOUR)));
    }
    if (helpers == null && !board.hasAtLeast(attacker, Kind.FOUR)) {
      return null;
    }
    long question = ((MOST_SWERVES + 1L) * movesLeft + swervesLeft) << Grid.CELL_BITS | previous;
    long key = ProofState.key(state.hash(), question);
    if (failures.contains(key)) {
      return null;
    }
    if (helpers != null) {
      addHelpers(helpers, previous);
    }
    Attack win = tryFours(mustBlock, movesLeft, previous);
    if (win == null) {
      failures.add(key);
    }
    return win;
  }

  private @Nullable Attack tryFours(boolean mustBlock, int movesLeft, int previous) {
    long[] fours = moves.current();
    if (mustBlock) {
      state.findBlocks(fours);
    }
    for (int word = 0; word < fours.length; word++) {
      fours[word] = board.forcingCells(state.attacker(), word) & (mustBlock ? fours[word] : -1L);
    }
    int trap = complete || mustBlock ? Grid.NO_CELL : findTrap(fours);
    for (int cell = state.takeBest(fours); cell >= 0; cell = state.takeBest(fours)) {
      Attack win = null;
      if (complete || mustBlock || isPromising(cell, previous, trap)) {
        win = playFour(cell, movesLeft, mustBlock);
      } else if (isWorthASwerve(cell)) {
        swervesLeft--;
        win = playFour(cell, movesLeft, mustBlock);
        swervesLeft++;
      }
      if (win != null) {
        return win;
      }
    }
    return null;
  }

  /** The last swerve is kept for a four that leaves something to build on. */
  private boolean isWorthASwerve(int four) {
    return swervesLeft > (board.kind(four, state.attacker()) >= Kind.FOUR_PLUS ? 0 : 1);
  }

  private boolean isPromising(int four, int previous, int trap) {
    int attacker = state.attacker();
    int kind = board.kind(four, attacker);
    if (kind == Kind.FOUR_THREE
        || (trap != Grid.NO_CELL && state.influence.makesFourThrough(four, trap, attacker))) {
      return true;
    }
    return kind == Kind.FOUR_PLUS
        && (previous == Grid.NO_CELL || state.influence.makesFourThrough(four, previous, attacker));
  }

  /** A cell that the defender could be forced to block at, and may not. */
  private int findTrap(long[] fours) {
    if (board.hasFouls(state.defender())) {
      for (int cell = CellSets.first(fours); cell >= 0; cell = CellSets.after(fours, cell)) {
        if (board.isForbidden(cell, state.defender())) {
          return cell;
        }
      }
    }
    return Grid.NO_CELL;
  }

  private @Nullable Attack playFour(int cell, int movesLeft, boolean wasForced) {
    if (board.isForbidden(cell, state.attacker())) {
      if (helpers != null) {
        state.addFoulCauses(cell, state.attacker(), helpers);
      }
      return null;
    }
    state.make(cell);
    int previous = complete || wasForced ? Grid.NO_CELL : cell;
    ImmutableMap<Move, Attack> replies =
        state.hasFour(state.defender()) ? null : defend(ProofState.oneLess(movesLeft), previous);
    state.undo();
    return replies == null ? null : new Attack(state.grid.cellAt(cell), replies);
  }

  /** Returns how each block loses, or null if one holds. */
  private @Nullable ImmutableMap<Move, Attack> defend(int movesLeft, int previous) {
    long[] blocks = moves.current();
    state.findBlocks(blocks);
    ImmutableMap<Move, Attack> replies = ImmutableMap.of();
    for (int block = CellSets.first(blocks); block >= 0; block = CellSets.after(blocks, block)) {
      if (!state.isLegal(block)) {
        continue;
      }
      if (helpers != null) {
        state.addFoulCauses(block, state.defender(), helpers);
      }
      state.make(block);
      boolean isStopped = !state.hasFour(state.attacker());
      Attack next = isStopped ? attack(movesLeft, previous) : null;
      state.undo();
      if (next != null) {
        Move reply = state.grid.cellAt(block);
        replies =
            replies.isEmpty()
                ? ImmutableMap.of(reply, next)
                : ImmutableMap.<Move, Attack>builder()
                    .putAll(replies)
                    .put(reply, next)
                    .buildOrThrow();
      } else if (isStopped) {
        return null;
      }
    }
    return replies;
  }

  /** A stone helps if it allows a new four, or stops one of the defender's. */
  private void addHelpers(long[] cells, int previous) {
    for (int word = 0; word < cells.length; word++) {
      long changed = previous == Grid.NO_CELL ? -1L : state.influence.lines(previous, word);
      for (long rest = changed & ~cells[word]; rest != 0; rest &= rest - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(rest);
        if (board.isEmpty(cell) && board.kind(cell, state.attacker()) >= Kind.BLOCKED_THREE) {
          CellSets.add(cells, cell);
        }
      }
    }
    if (state.hasFour(state.defender())) {
      state.addFivePoints(state.defender(), cells);
    }
  }
}
