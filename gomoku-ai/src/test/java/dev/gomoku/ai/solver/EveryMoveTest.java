package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.ExhaustiveTest.SCALE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.Records;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the verdict on each single move to {@link PlainSolver}, a minimax over all cells. */
class EveryMoveTest {
  private final Solver solver = Solver.builder().tableBytes(1 << 16).build();
  private final Multiset<String> seen = HashMultiset.create();

  private static Rules rules(int seed, Random random) {
    return seed % 3 == 0 ? Rules.renju() : RandomPositions.rules(random);
  }

  /**
   * A small board that is won, but not by fours: the solver only picks it out, since most are won
   * at once or not at all.
   */
  private Position tense(int seed, int emptyCells, int plies) {
    Random random = new Random(seed * 7919L);
    Rules rules = rules(seed, random);
    Position position = Position.start(rules);
    for (int tries = 0; tries < 20; tries++) {
      position = Problems.small(rules, emptyCells + 3 + random.nextInt(4), random);
      Solver.Mode barred = seed % 2 == 0 ? Solver.Mode.VCF : Solver.Mode.VCT;
      Limits depth = Limits.depth(seed % 2 == 0 ? plies - 2 : plies);
      while (!position.isOver() && solver.solve(position, barred, depth).proof().isPresent()) {
        Cell key = solver.solve(position, barred, depth).line().get(0);
        Side attacker = position.toMove();
        position = Position.of(rules, position.board().with(key, attacker.opponent()), attacker);
      }
      if (!position.isOver()
          && solver
              .solve(position, Solver.Mode.ANY, Limits.depth(seed % 2 == 0 ? plies + 2 : plies))
              .proof()
              .isPresent()) {
        break;
      }
    }
    return position;
  }

  @Test
  void anyMovesAgreeOnSmallBoards() throws RecordException {
    for (int seed = 0; seed < 4 * SCALE; seed++) {
      int plies = 5 + 2 * (seed / 2 % 3);
      compare(tense(seed, plies < 9 ? 18 : 14, plies), Solver.Mode.ANY, plies);
    }
    assertThat(seen.elementSet()).contains("0 passes", "1 passes", "refuted");
  }

  /** Longer runs of the test above came upon these. */
  @Test
  void quietMovesAgree() throws RecordException {
    String caro = "black:a1,a4,b4,b6,c3,c4,d3,e1,e3,e4,e6,f4,f6,g1 white:a6,b3,d4,d6,f1 turn:black";
    compare(
        Notation.parseGame(caro, Rules.caroOverline(), new BoardSize(7, 6)).position(),
        Solver.Mode.ANY,
        7);
    String free = "black:b3,c4,e6,f5 white:a2,a4,b1,b4,b5,b6,c2,c5,c6,d1,d4,d6,f1,f3,f4 turn:white";
    compare(
        Notation.parseGame(free, Rules.freestyle(), BoardSize.square(6)).position(),
        Solver.Mode.ANY,
        9);
    assertThat(seen.count("2 passes")).isGreaterThan(1);
  }

  @Test
  void winsInThreeAgreeOnOpenBoards() throws RecordException {
    for (int seed = 0; seed < SCALE; seed++) {
      Random random = new Random(seed * 7919L);
      compare(Problems.open(rules(seed, random), random), Solver.Mode.ANY, 5);
    }
    assertThat(seen.count("refuted")).isGreaterThan(30);
  }

  @Test
  void theOtherModesAgreeOnSmallBoards() throws RecordException {
    for (int seed = 0; seed < 6 * SCALE; seed++) {
      Position position = tense(seed, 16, 7);
      for (Solver.Mode mode : List.of(Solver.Mode.VCF, Solver.Mode.VCT)) {
        compare(position, mode, 7);
      }
    }
    assertThat(seen.elementSet()).contains("0 passes", "1 passes", "refuted");
  }

  private void compare(Position position, Solver.Mode mode, int plies) throws RecordException {
    if (position.isOver()) {
      return;
    }
    PlainSolver plain = new PlainSolver(position);
    Limits limits = Limits.depth(plies);
    String what = "%s in %d plies%n%s".formatted(mode, plies, position);
    List<Cell> winners =
        position.legalCells().stream().filter(cell -> plain.winsWithin(cell, mode, plies)).toList();
    WinningMoves all = solver.winningMoves(position, mode, limits);
    assertThat(all.cells()).as(what).isEqualTo(winners);
    assertThat(all.undecided()).isEmpty();

    Solution shortest = solver.solveShortest(position, mode, limits);
    assertThat(shortest.isNoneWithinDepth()).as(what).isEqualTo(winners.isEmpty());
    if (!winners.isEmpty()) {
      assertThat(2 * shortest.proof().orElseThrow().moves() - 1)
          .as(what)
          .isEqualTo(plain.fewestPlies(mode));
    }
    for (Cell cell : position.legalCells()) {
      Solution solution = solver.solveMove(position, cell, mode, limits);
      assertThat(solution.isNoneWithinDepth()).as(what).isEqualTo(!winners.contains(cell));
      if (winners.contains(cell)) {
        checkWin(solution.proof().orElseThrow(), cell, plies, what);
      } else if (mode == Solver.Mode.ANY && solution.refutation().get() instanceof Cell reply) {
        Position held = position.play(cell).play(reply);
        assertThat(held.isOver() || !plain.from(held).winsWithin(mode, plies - 2))
            .as("%s %s, %s", cell, reply, what)
            .isTrue();
        seen.add("refuted");
      } else {
        seen.add(solution.refutation().isPresent() ? "refuted" : "no refutation");
      }
    }
    assertThat(seen).doesNotContain("no refutation");
  }

  private void checkWin(Proof proof, Cell move, int plies, String what) throws RecordException {
    assertThat(proof.move()).isEqualTo(move);
    assertThat(2 * proof.moves() - 1).as(what).isLessThanOrEqualTo(plies);
    // On an open board the checker needs too long for the many proofs that differ only in a wait.
    String kind = proof.root().passes + " passes";
    if (seen.add(kind, 1) < 12 * SCALE || proof.start().board().emptyCells().size() < 14) {
      Proof read = Proof.fromRecord(Records.parse(Records.toSgf(proof.toRecord())));
      assertThat(read.findFlaw()).as("%s, %s", move, what).isEmpty();
      assertThat(read.moves()).isEqualTo(proof.moves());
    }
  }
}
