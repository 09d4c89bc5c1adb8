package dev.gomoku.ai.solver;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the solver's answers to {@link PlainSolver}, under presets and house rules. */
class ExhaustiveTest {
  static final int SCALE = Integer.getInteger("gomoku.solver.scale", 1);

  private final Solver solver = Solver.builder().tableBytes(1 << 16).build();
  private final Multiset<String> seen = HashMultiset.create();

  @Test
  void winNoneAndShortestAgreeOnSmallBoards() {
    int tooLarge = 0;
    for (int seed = 0; seed < 30 * SCALE; seed++) {
      Random random = new Random(seed * 7919L);
      Rules rules = RandomPositions.rules(random);
      Position position = Problems.small(rules, 16 + random.nextInt(14), random);
      try {
        compareWhileBlocking(position);
      } catch (PlainSolver.TooLarge e) {
        tooLarge++;
      }
    }
    assertThat(tooLarge).isLessThan(seen.size() / 4);
    assertThat(seen.elementSet()).hasSize(3).allMatch(answer -> seen.count(answer) > 1);
  }

  /** Takes away each win by fours in turn, which leads to positions that need threats. */
  private void compareWhileBlocking(Position start) {
    for (Position position = start; !position.isOver(); ) {
      PlainSolver plain = new PlainSolver(position);
      boolean byFours = compare(position, plain, Solver.Mode.VCF);
      boolean byThreats = compare(position, plain, Solver.Mode.VCT);
      seen.add(byFours ? "fours" : byThreats ? "threats" : "none");
      if (!byFours) {
        return;
      }
      Cell key = solver.solve(position, Solver.Mode.VCF, Limits.none()).line().get(0);
      Side attacker = position.toMove();
      position =
          Position.of(position.rules(), position.board().with(key, attacker.opponent()), attacker);
    }
  }

  @Test
  void foursAgreeOnOpenBoards() {
    for (int seed = 0; seed < 120 * SCALE; seed++) {
      Random random = new Random(seed * 7919L);
      Position position = Problems.open(RandomPositions.rules(random), random);
      seen.add(compare(position, new PlainSolver(position), Solver.Mode.VCF) ? "win" : "none");
    }
    assertThat(seen.elementSet()).hasSize(2).allMatch(answer -> seen.count(answer) > 20);
  }

  @Test
  void shortWinsByThreatsAgreeOnOpenBoards() {
    for (int seed = 0; seed < 12 * SCALE; seed++) {
      Random random = new Random(seed * 7919L);
      Position position = Problems.open(RandomPositions.rules(random), random);
      if (solver.solve(position, Solver.Mode.VCF, Limits.depth(5)).proof().isEmpty()) {
        boolean wins = new PlainSolver(position).winsWithin(Solver.Mode.VCT, 5);
        assertThat(solver.solve(position, Solver.Mode.VCT, Limits.depth(5)).result())
            .as("%s", position)
            .isEqualTo(wins ? Solution.Result.WIN : Solution.Result.UNKNOWN);
        seen.add(wins ? "win" : "longer or none");
      }
    }
    assertThat(seen.elementSet()).containsExactlyInAnyOrder("win", "longer or none");
  }

  private boolean compare(Position position, PlainSolver plain, Solver.Mode mode) {
    boolean wins = plain.wins(mode);
    Solution any = solver.solve(position, mode, Limits.none());
    assertThat(any.result())
        .as("%s%n%s", mode, position)
        .isEqualTo(wins ? Solution.Result.WIN : Solution.Result.NONE);
    if (wins) {
      Solution shortest = solver.solveShortest(position, mode, Limits.none());
      assertThat(shortest.isShortest()).isTrue();
      assertHolds(any);
      assertThat(assertHolds(shortest))
          .as("%s%n%s", shortest, position)
          .isEqualTo(plain.fewestPlies(mode));
    }
    return wins;
  }

  /** Checks a win's proof and its line, and returns the plies up to and including the five. */
  static int assertHolds(Solution solution) {
    Proof proof = solution.proof().orElseThrow();
    Position start = proof.start();
    assertThat(proof.findFlaw()).as("%s", start).isEmpty();
    Position end = start;
    for (Cell cell : solution.line()) {
      end = end.play(cell);
    }
    if (end.isOver()) {
      assertThat(end.outcome().orElseThrow().winner()).as("%s", start).contains(start.toMove());
      return solution.line().size();
    }
    Position last = end;
    assertThat(last.board().emptyCells())
        .as("the fives after %s%n%s", solution, start)
        .filteredOn(cell -> last.rules().winsAt(last.board(), cell, start.toMove()))
        .isNotEmpty()
        .noneMatch(last::isLegal);
    return solution.line().size() + 2;
  }
}
