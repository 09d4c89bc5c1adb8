package dev.gomoku.ai.solver;

import static dev.gomoku.ai.engine.Mixing.MIXER;

import dev.gomoku.ai.engine.budget.Budget;
import dev.gomoku.ai.engine.threat.Defences;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.Influence;
import dev.gomoku.ai.engine.threat.Kind;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Position;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The board that the provers share, with who attacks on it and what they may still spend. */
final class ProofState {
  /** As a number of moves left: as many as it takes. */
  static final int UNBOUNDED = 1023;

  /** Unwinds the provers when a limit is reached, and leaves the board wherever it was. */
  static final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    private LimitReached() {
      super(null, null, false, false);
    }
  }

  // The board's own hash cannot be had for a move that has not been made.
  private static final long[] MOVE_KEYS = new Random(2).longs(2L << Grid.CELL_BITS).toArray();
  private static final long TURN_KEY = MOVE_KEYS[2 * Grid.NO_CELL];

  final ThreatBoard board;
  final Grid grid;
  final Influence influence;
  final boolean blockedEnds;

  private final Defences defences;
  private final long[] hashes;
  private Budget budget = new Budget(0, 0, 0, () -> true);
  private Position position;
  private int attacker;
  private int ply;
  private long lastNode;
  private boolean ranOut;

  ProofState(Position position) {
    // The defender may pass at every turn, and so may the attacker once.
    int maxPlies = 2 * position.size().area() + 2;
    this.board = new ThreatBoard(position, maxPlies);
    this.position = position;
    this.grid = board.grid();
    this.influence = new Influence(board);
    this.blockedEnds = position.rules().blockedEnds();
    this.defences = new Defences(board);
    this.hashes = new long[maxPlies + 1];
  }

  /** Starts on a position that the board fits. The side to move attacks. */
  void start(Position position, Budget budget) {
    if (ply > 0 || !position.equals(this.position)) {
      board.load(position);
    }
    this.position = position;
    this.budget = budget;
    attacker = board.toMove();
    ply = 0;
    lastNode = Budget.UNLIMITED;
  }

  /**
   * Runs a search from the start with so many nodes at most, and returns null if they run out. The
   * budget's own end still throws.
   */
  @Nullable Attack within(long nodes, Supplier<@Nullable Attack> search) {
    lastNode = budget.nodes() + nodes;
    ranOut = false;
    try {
      return search.get();
    } catch (LimitReached e) {
      if (budget.isSpent()) {
        throw e;
      }
      while (ply > 0) {
        undo();
      }
      ranOut = true;
      return null;
    } finally {
      lastNode = Budget.UNLIMITED;
    }
  }

  /** Tells whether the latest {@link #within} was cut short. */
  boolean ranOut() {
    return ranOut;
  }

  /** Runs a search on another board, and charges its nodes to this one's. */
  @Nullable Attack elsewhere(Function<Budget, @Nullable Attack> search) {
    long nodes = Math.min(budget.nodesLeft(), lastNode - budget.nodes());
    Budget share = new Budget(0, Budget.UNLIMITED, nodes, budget::hasEnded);
    try {
      return search.apply(share);
    } finally {
      budget.add(share.nodes());
      if (share.isSpent()) {
        budget.hasEnded();
      }
    }
  }

  /** Lets the searches work for the other side, until this is called again. */
  void changeSides() {
    attacker ^= 1;
  }

  static int oneLess(int movesLeft) {
    return movesLeft == UNBOUNDED ? UNBOUNDED : movesLeft - 1;
  }

  /** Makes a key for one question about a position. */
  static long key(long hash, long question) {
    long mixed = (question + 1) * MIXER;
    return hash ^ mixed ^ mixed >>> 29;
  }

  int attacker() {
    return attacker;
  }

  int defender() {
    return attacker ^ 1;
  }

  int ply() {
    return ply;
  }

  int maxPlies() {
    return hashes.length;
  }

  /** The position at the start. */
  Position position() {
    return position;
  }

  Budget budget() {
    return budget;
  }

  long nodes() {
    return budget.nodes();
  }

  /** A hash of the moves since the start. */
  long hash() {
    return hashes[ply];
  }

  long hashAfter(int cell) {
    return hashes[ply] ^ MOVE_KEYS[2 * cell + board.toMove()] ^ TURN_KEY;
  }

  void make(int cell) {
    advance(hashAfter(cell));
    board.make(cell);
  }

  void pass() {
    advance(hash() ^ TURN_KEY);
    board.pass();
  }

  /** Makes a move, or passes for {@link Grid#NO_CELL}. */
  void play(int move) {
    if (move == Grid.NO_CELL) {
      pass();
    } else {
      make(move);
    }
  }

  private void advance(long hash) {
    if (budget.nodes() >= lastNode || !budget.takeNode()) {
      throw new LimitReached();
    }
    hashes[++ply] = hash;
  }

  void undo() {
    ply--;
    board.undo();
  }

  /** Tells whether a side could make five on its turn. */
  boolean hasFour(int side) {
    return board.count(side, Kind.FIVE) > 0;
  }

  boolean isLegal(int cell) {
    return board.isEmpty(cell) && !board.isForbidden(cell, board.toMove());
  }

  long[] newSet() {
    return new long[grid.words()];
  }

  /** Fills a set with the empty cells. */
  void findEmptyCells(long[] cells) {
    Arrays.fill(cells, 0);
    for (int cell = 0; cell < grid.area(); cell++) {
      if (board.isEmpty(cell)) {
        CellSets.add(cells, cell);
      }
    }
  }

  /** Takes the cell that looks best to the side to move out of a set; -1 if the set is empty. */
  int takeBest(long[] cells) {
    int best = -1;
    int bestPromise = -1;
    for (int word = 0; word < cells.length; word++) {
      for (long rest = cells[word]; rest != 0; rest &= rest - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(rest);
        int promise = board.promise(cell, board.toMove());
        if (promise > bestPromise) {
          best = cell;
          bestPromise = promise;
        }
      }
    }
    if (best >= 0) {
      CellSets.remove(cells, best);
    }
    return best;
  }

  /**
   * Fills a set with the cells that may stop the waiting side's four, forbidden ones included. The
   * side to move must have no four of its own.
   */
  void findBlocks(long[] blocks) {
    int waiter = board.toMove() ^ 1;
    if (blockedEnds) {
      defences.narrow();
      for (int word = 0; word < blocks.length; word++) {
        blocks[word] = defences.moves(word);
      }
      return;
    }
    Arrays.fill(blocks, 0);
    if (board.count(waiter, Kind.FIVE) == 1) {
      CellSets.add(blocks, board.find(waiter, Kind.FIVE));
    }
  }

  /** Adds the cells on which a stone could decide whether a side's fours can be stopped. */
  void addFivePoints(int side, long[] set) {
    for (int word = 0; word < set.length; word++) {
      for (long rest = board.forcingCells(side, word); rest != 0; rest &= rest - 1) {
        int cell = word << 6 | Long.numberOfTrailingZeros(rest);
        if (board.kind(cell, side) == Kind.FIVE) {
          CellSets.add(set, cell);
          if (blockedEnds) {
            influence.addLines(cell, set);
          }
        }
      }
    }
  }

  /** Adds the cells on which an enemy stone could make a cell forbidden, or any stone permit it. */
  void addFoulCauses(int cell, int side, long[] set) {
    if (influence.mayBeFoul(cell, side)) {
      influence.addFoulCauses(cell, side, set);
    }
  }
}
