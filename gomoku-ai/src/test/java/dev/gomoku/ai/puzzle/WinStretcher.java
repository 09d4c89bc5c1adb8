package dev.gomoku.ai.puzzle;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.engine.threat.FivePoints;
import dev.gomoku.ai.solver.Proof;
import dev.gomoku.ai.solver.Solution;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.ai.solver.WinningMoves;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Makes a long puzzle of a game, since hardly one game in a thousand has one as it is. Where a win
 * by fours races against a threat, both sides play on: the attacker builds a three, and the
 * defender spoils the shortest win. The pair of moves stays if a longer win is left, and now and
 * then if one as long is.
 */
final class WinStretcher {
  private static final int SHORTEST = 7;
  private static final int SHORTEST_START = 3;
  private static final int MOST_STARTS = 2;
  private static final int TRIES_PER_MOVE = 25;
  private static final int TRIES_PER_SIDE_STEP = 20;
  private static final int MOST_FOLLOWED = 80;
  private static final Limits FOR_A_THREAT = Limits.depth(9).withNodes(200);
  private static final Limits FOR_ONE_WIN = Limits.nodes(2_500);
  private static final Limits FOR_ALL_WINS = Limits.nodes(10_000);

  private final Solver solver;
  private final PuzzleJudge judge;
  private final Random random;
  private final Set<Position> followed = new HashSet<>();
  private PuzzleDraft longest;

  WinStretcher(Solver solver, PuzzleJudge judge, Random random) {
    this.solver = solver;
    this.judge = judge;
    this.random = random;
  }

  Optional<PuzzleDraft> longestFrom(Game game) {
    int starts = 0;
    for (int ply = 0; ply < game.ply() && starts < MOST_STARTS; ply++) {
      Optional<Proof> win = race(game.atPly(ply).position(), SHORTEST_START);
      if (win.isPresent()) {
        stretch(win.get());
        starts++;
      }
    }
    return Optional.ofNullable(longest);
  }

  /** Returns the shortest win by fours, if it is so long and nothing else would be in time. */
  private Optional<Proof> race(Position position, int fewestMoves) {
    if (!losesWithoutFours(position)
        || !solver
            .solve(position, Solver.Mode.VCF, FOR_ONE_WIN.withDepth(2 * fewestMoves - 3))
            .isNoneWithinDepth()) {
      return Optional.empty();
    }
    Solution win = solver.solveShortest(position, Solver.Mode.VCF, FOR_ONE_WIN);
    return win.proof().filter(unused -> win.isShortest());
  }

  /** If a block were enough, the exact search would have to follow all that comes after it. */
  private boolean losesWithoutFours(Position position) {
    Side defender = position.toMove().opponent();
    Position passed = Position.of(position.rules(), position.board(), defender);
    List<Cell> threat = solver.solve(passed, Solver.Mode.VCF, FOR_A_THREAT).line();
    return threat.size() > 1
        && threat.stream()
            .map(block -> position.board().with(block, position.toMove()))
            .map(board -> Position.of(position.rules(), board, defender))
            .allMatch(
                blocked ->
                    !blocked.isOver()
                        && solver
                            .solve(blocked, Solver.Mode.VCF, FOR_A_THREAT)
                            .proof()
                            .isPresent());
  }

  /** Always works on the longest win so far, and gives a longer one more tries. */
  private void stretch(Proof start) {
    Proof win = start;
    follow(win.start(), win.moves());
    for (int tries = 0; tries < TRIES_PER_MOVE * win.moves(); tries++) {
      int fewestMoves =
          win.moves() + (tries % TRIES_PER_SIDE_STEP == TRIES_PER_SIDE_STEP - 1 ? 0 : 1);
      Optional<Proof> next = playOn(win).flatMap(position -> race(position, fewestMoves));
      if (next.isPresent()) {
        tries = next.get().moves() > win.moves() ? 0 : tries;
        win = next.get();
        follow(win.start(), win.moves());
      }
    }
  }

  private Optional<Position> playOn(Proof win) {
    Position position = win.start();
    BoardView view = BoardView.of(position);
    List<Cell> threes = new ArrayList<>(position.board().emptyCells());
    threes.removeIf(cell -> view.threatAt(cell, position.toMove()) != Threat.BLOCKED_THREE);
    if (threes.isEmpty()) {
      return Optional.empty();
    }
    Position built = position.play(threes.get(random.nextInt(threes.size())));
    List<Cell> line = win.line();
    return Optional.of(line.get(random.nextInt(line.size())))
        .filter(built::isLegal)
        .map(built::play)
        .filter(spoiled -> !spoiled.isOver());
  }

  /** Most long wins can start in several ways, so they are played on until only one is left. */
  private void follow(Position position, int moves) {
    if (moves < (longest == null ? SHORTEST : longest.moves() + 1)
        || followed.size() >= MOST_FOLLOWED
        || !followed.add(position)) {
      return;
    }
    WinningMoves wins =
        solver.winningMoves(position, Solver.Mode.VCF, FOR_ALL_WINS.withDepth(2 * moves - 1));
    if (wins.cells().size() == 1) {
      PuzzleDraft draft = new PuzzleDraft(position, Puzzle.Goal.WIN, moves, wins.cells());
      if (FivePoints.of(position, position.toMove().opponent()).isEmpty()
          && PuzzleWalk.tryDraft(judge, draft, PuzzleMaker.MOST_NODES).isPresent()) {
        longest = draft;
      }
    }
    for (Proof proof : wins.proofs().values()) {
      proof.defences().forEach(block -> follow(proof.after(block).start(), moves - 1));
    }
  }
}
