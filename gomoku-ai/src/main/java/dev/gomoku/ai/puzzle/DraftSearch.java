package dev.gomoku.ai.puzzle;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.engine.threat.FivePoints;
import dev.gomoku.ai.solver.Proof;
import dev.gomoku.ai.solver.Solution;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The cheap searches that pick out the few positions that are worth a {@link PuzzleWalk}. */
final class DraftSearch {
  private static final Limits FOR_FOURS = Limits.nodes(3_000);
  private static final long NODES_FOR_THREATS = 2_000;
  private static final int LONGEST_BY_THREATS = 6;
  private static final int LONGEST_THREAT = 5;

  /** A wrong defence may put the loss off by so many moves. */
  private static final int DELAY = 2;

  /** A defence is in doubt unless this search shows that it leaves no win by threats at all. */
  private static final Limits FOR_DOUBT = Limits.nodes(12_000);

  private static final int TABLE_BYTES = 1 << 20;

  private final Solver solver = Solver.builder().tableBytes(TABLE_BYTES).build();

  /** Returns the shortest win by fours. */
  Optional<PuzzleDraft> winByFours(Position position) {
    return byFours(position).flatMap(this::toDraft);
  }

  /** Returns the shortest win that a short search finds. */
  Optional<PuzzleDraft> win(Position position) {
    Optional<Proof> byFours = byFours(position);
    int longest =
        Math.min(
            LONGEST_BY_THREATS, byFours.map(win -> win.moves() - 1).orElse(LONGEST_BY_THREATS));
    Optional<Proof> shorter = longest < 3 ? Optional.empty() : findWin(position, longest);
    return (shorter.isPresent() ? shorter : byFours).flatMap(this::toDraft);
  }

  private Optional<Proof> byFours(Position position) {
    return solver.solveShortest(position, Solver.Mode.VCF, FOR_FOURS).proof();
  }

  private Optional<Proof> findWin(Position position, int moves) {
    return solver
        .solve(position, Solver.Mode.ANY, PuzzleJudge.within(moves, NODES_FOR_THREATS))
        .proof();
  }

  /** A five, or a forced block, is no puzzle. */
  private Optional<PuzzleDraft> toDraft(Proof win) {
    Position position = win.start();
    return win.moves() == 1 || !FivePoints.of(position, position.toMove().opponent()).isEmpty()
        ? Optional.empty()
        : Optional.of(
            new PuzzleDraft(position, Puzzle.Goal.WIN, win.moves(), ImmutableList.of(win.move())));
  }

  /** Returns the win by fours that the waiting side would have if it were its turn. */
  Optional<Proof> threatIn(Position position) {
    return byFours(Position.of(position.rules(), position.board(), position.toMove().opponent()));
  }

  /** Returns the only defence to a win by fours, if every other move is soon shown to lose. */
  Optional<PuzzleDraft> defence(Position position) {
    int threatened = threatIn(position).map(Proof::moves).orElse(0);
    if (threatened < 2 || threatened > LONGEST_THREAT) {
      return Optional.empty();
    }
    Set<Cell> cells = new LinkedHashSet<>(BoardView.of(position).candidates());
    cells.addAll(position.legalCells());
    List<Cell> holding = new ArrayList<>();
    int moves = threatened;
    for (Cell cell : cells) {
      Position next = position.play(cell);
      Optional<Proof> win = next.isOver() ? Optional.empty() : findWin(next, threatened + DELAY);
      if (win.isPresent()) {
        moves = Math.max(moves, win.get().moves());
      } else if (next.isOver() || !holding.isEmpty()) {
        return Optional.empty();
      } else {
        holding.add(cell);
      }
    }
    return holding.isEmpty() || losesLater(position.play(holding.get(0)))
        ? Optional.empty()
        : Optional.of(new PuzzleDraft(position, Puzzle.Goal.DEFEND, moves, holding));
  }

  private boolean losesLater(Position defended) {
    return solver.solve(defended, Solver.Mode.VCT, FOR_DOUBT).result() != Solution.Result.NONE;
  }
}
