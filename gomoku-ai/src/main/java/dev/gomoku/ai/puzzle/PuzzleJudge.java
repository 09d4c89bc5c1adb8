package dev.gomoku.ai.puzzle;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.puzzle.PuzzleAttempt.Status;
import dev.gomoku.ai.solver.Proof;
import dev.gomoku.ai.solver.Solution;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rules on one move of a puzzle by the solver's exact search. The maker and an attempt ask the same
 * questions of it, so what fitted the nodes when a puzzle was made fits them when it is played.
 */
final class PuzzleJudge {
  /** For a ruling. With the allowances below it takes under 50 ms. */
  static final long PROMISED_NODES = 25_000;

  private static final long NODES_FOR_SLOW_WIN = 8_000;
  private static final long NODES_FOR_EACH_REPLY = 500;
  private static final int REPLIES_TRIED = 6;
  private static final int SLOWER_BY_AT_MOST = 6;

  /** A stored puzzle must still get its answers from the search of a later release. */
  private static final long MOST_NODES = 100 * PROMISED_NODES;

  private static final int TABLE_BYTES = 1 << 19;
  private static final Set<Rules> PREPARED = Collections.newSetFromMap(new ConcurrentHashMap<>());

  /** A status other than solved comes with a reply. */
  record Ruling(Status status, @Nullable Cell reply) {
    static final Ruling SOLVED = new Ruling(Status.SOLVED, null);

    boolean isRight() {
      return status == Status.PLAYING || status == Status.SOLVED;
    }
  }

  private final Solver solver = Solver.builder().tableBytes(TABLE_BYTES).build();
  private final long nodesPerRuling;
  private long nodes;
  private long lastNode;

  PuzzleJudge(long nodesPerRuling) {
    this.nodesPerRuling = nodesPerRuling;
  }

  /** Builds the rule's tables and loads the search, so that no move has to wait for them. */
  static void prepare(Puzzle puzzle) {
    Position position = puzzle.position();
    Cell move = puzzle.solution().get(0);
    if (PREPARED.add(position.rules()) && !position.play(move).isOver()) {
      PuzzleJudge judge = new PuzzleJudge(MOST_NODES);
      judge.explain(position, move, 2, move);
      judge.holds(position, 3);
    }
  }

  /** Rules on a player's move, and takes more care than {@link #rule} over a wrong one. */
  static Ruling answer(Puzzle puzzle, Position position, Cell move, int movesLeft) {
    PuzzleJudge judge = new PuzzleJudge(MOST_NODES);
    if (puzzle.goal() == Puzzle.Goal.DEFEND) {
      return move.equals(puzzle.solution().get(0))
          ? Ruling.SOLVED
          : new Ruling(Status.WRONG, judge.winAfter(position.play(move), puzzle.moves()).move());
    }
    Cell stored = replyIn(puzzle.position(), puzzle.solution(), position.play(move));
    if (stored != null) {
      return new Ruling(Status.PLAYING, stored);
    }
    Ruling ruling = judge.rule(position, move, movesLeft);
    return ruling.isRight()
        ? ruling
        : judge.explain(position, move, movesLeft, Objects.requireNonNull(ruling.reply()));
  }

  /** Returns the move that a line plays in a position, if it comes by it. */
  static @Nullable Cell replyIn(Position start, List<Cell> line, Position wanted) {
    int ply = wanted.board().stoneCount() - start.board().stoneCount();
    if (ply >= line.size()) {
      return null;
    }
    Position reached = start;
    for (Cell cell : line.subList(0, ply)) {
      reached = reached.play(cell);
    }
    return reached.equals(wanted) ? line.get(ply) : null;
  }

  /** The nodes of all searches so far. */
  long nodes() {
    return nodes;
  }

  /**
   * Rules on a move of a player who has so many moves left. The toughest defence to a right move is
   * the one that would refute it if there were one move less.
   */
  Ruling rule(Position position, Cell move, int movesLeft) {
    lastNode = nodes + nodesPerRuling;
    Solution inTime = decide(position, move, movesLeft);
    if (!inTime.proof().isPresent()) {
      return new Ruling(Status.WRONG, stoneOf(inTime, move));
    }
    Position moved = position.play(move);
    if (moved.isOver()) {
      return Ruling.SOLVED;
    }
    Solution sooner = decide(position, move, movesLeft - 1);
    if (sooner.proof().isPresent()) {
      throw new UnsoundPuzzleException(move + " wins in fewer moves than the puzzle says");
    }
    Cell reply =
        plainReply(moved, next -> holds(next, movesLeft - 2)).orElse(stoneOf(sooner, move));
    return new Ruling(Status.PLAYING, reply);
  }

  /** Returns the win of the side to move, which must exist. */
  Proof winAfter(Position position, int moves) {
    return findWin(position, moves)
        .orElseThrow(() -> new UnsoundPuzzleException("a win that the puzzle claims is not there"));
  }

  /** Decides whether the side to move wins in so many moves. */
  Optional<Proof> findWin(Position position, int moves) {
    if (moves == 0 || position.isOver()) {
      return Optional.empty();
    }
    Limits limits = within(moves, nodesPerRuling);
    return decided(search(() -> solver.solve(position, Solver.Mode.ANY, limits))).proof();
  }

  private Solution decide(Position position, Cell move, int moves) {
    Limits limits = within(moves, Math.max(1, lastNode - nodes));
    return decided(search(() -> solver.solveMove(position, move, Solver.Mode.ANY, limits)));
  }

  private static Solution decided(Solution solution) {
    if (!solution.proof().isPresent() && !solution.isNoneWithinDepth()) {
      throw new UnsoundPuzzleException("a move of the puzzle takes too long to judge");
    }
    return solution;
  }

  private static Cell stoneOf(Solution refuted, Cell move) {
    if (refuted.refutation().orElse(null) instanceof Cell cell) {
      return cell;
    }
    throw new UnsoundPuzzleException("no stone answers " + move);
  }

  /**
   * The search refutes a move in the cheapest way, often by a four that only wastes time. A player
   * learns more from the defender's own win, or from a reply that leaves no win by fours at all.
   */
  private Ruling explain(Position position, Cell move, int movesLeft, Cell refutation) {
    Position moved = position.play(move);
    Optional<Proof> counter = winByFours(moved).proof();
    if (counter.isPresent()) {
      return new Ruling(Status.WRONG, counter.get().move());
    }
    Limits longer = within(movesLeft + SLOWER_BY_AT_MOST, NODES_FOR_SLOW_WIN);
    if (search(() -> solver.solveMove(position, move, Solver.Mode.ANY, longer))
        .proof()
        .isPresent()) {
      Cell reply = plainReply(moved, next -> holds(next, movesLeft - 1)).orElse(refutation);
      return new Ruling(Status.TOO_SLOW, reply);
    }
    Predicate<Position> stopsAll =
        next -> winByFours(next).isNoneWithinDepth() && holds(next, movesLeft - 1);
    return new Ruling(Status.WRONG, plainReply(moved, stopsAll).orElse(refutation));
  }

  /**
   * Returns a reply that looks like a defence, and leads to a position that will do. It takes the
   * attacker's strongest point if it can, and makes no four of its own.
   */
  private static Optional<Cell> plainReply(Position moved, Predicate<Position> willDo) {
    BoardView view = BoardView.of(moved);
    Side defender = moved.toMove();
    Function<Cell, Threat> stopped = cell -> view.threatAt(cell, defender.opponent());
    return view.candidates().stream()
        .filter(
            cell ->
                stopped.apply(cell) == Threat.FIVE
                    || !view.threatAt(cell, defender).isAtLeast(Threat.FOUR))
        .sorted(Comparator.comparing(stopped).reversed())
        .limit(REPLIES_TRIED)
        .filter(cell -> !moved.play(cell).isOver() && willDo.test(moved.play(cell)))
        .findFirst();
  }

  /** Tells whether it is soon shown that the side to move has no win in so many moves. */
  private boolean holds(Position position, int moves) {
    return moves == 0
        || search(
                () -> solver.solve(position, Solver.Mode.ANY, within(moves, NODES_FOR_EACH_REPLY)))
            .isNoneWithinDepth();
  }

  private Solution winByFours(Position position) {
    return search(
        () -> solver.solve(position, Solver.Mode.VCF, Limits.nodes(NODES_FOR_EACH_REPLY)));
  }

  static Limits within(int moves, long nodes) {
    return Limits.depth(2 * moves - 1).withNodes(nodes);
  }

  /** An interrupt would end the search without an answer, so it is kept for afterwards. */
  private Solution search(Supplier<Solution> search) {
    boolean interrupted = false;
    Solution solution = search.get();
    while (Thread.interrupted()) {
      interrupted = true;
      solution = search.get();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    nodes += solution.nodes();
    return solution;
  }
}
