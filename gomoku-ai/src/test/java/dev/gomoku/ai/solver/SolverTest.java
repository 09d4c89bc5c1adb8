package dev.gomoku.ai.solver;

import static dev.gomoku.ai.solver.Solution.Result.NONE;
import static dev.gomoku.ai.solver.Solution.Result.UNKNOWN;
import static dev.gomoku.ai.solver.Solution.Result.WIN;
import static dev.gomoku.ai.solver.Solver.Mode.VCF;
import static dev.gomoku.ai.solver.Solver.Mode.VCT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SolverTest {
  private static final Position TWOS = Problems.of(Rules.freestyle(), Problems.CROSSING_TWOS);
  private static final Position LONG_WIN = Problems.of(Rules.freestyle(), "h8 a1 i8 o1 h9 a15");

  private final Solver solver = Solver.create();

  private Solution solve(Rules rules, String text, Solver.Mode mode) {
    return solver.solveShortest(Problems.of(rules, text), mode, Limits.none());
  }

  @Test
  void threatsWinWhereFoursDoNot() {
    Solution byFours = solver.solve(TWOS, VCF, Limits.none());
    assertThat(byFours.result()).isEqualTo(NONE);
    assertThat(byFours.proof()).isEmpty();
    assertThat(byFours.line()).isEmpty();
    Solution byThreats = solver.solveShortest(TWOS, VCT, Limits.none());
    assertThat(byThreats.line()).hasSize(5).startsWith(Cell.parse("h8"));
    assertThat(byThreats.isShortest()).isTrue();
  }

  @Test
  void aFiveIsTakenBeforeAnythingElse() {
    Solution solution =
        solver.solve(
            Problems.of(Rules.renju(), "h8 h9 i8 i9 j8 j9 k8 k9"), VCT, Limits.time(Duration.ZERO));
    assertThat(solution).hasToString("win: g8");
    assertThat(solution.isShortest()).isTrue();
  }

  @Test
  void aForbiddenDoubleThreeIsNotPlayed() {
    for (Rules rules : List.of(Rules.renju(), Rules.omok())) {
      Position twos = Problems.of(rules, Problems.CROSSING_TWOS);
      assertThat(solver.solve(twos, VCT, Limits.depth(5)).isNoneWithinDepth()).isTrue();
      assertThat(ExhaustiveTest.assertHolds(solver.solve(twos, VCT, Limits.nodes(30_000))))
          .isGreaterThan(5);
    }
  }

  @Test
  void theLineEndsAtAFourThatBlackMayNotBlock() {
    String trap = "black:f8,g8,h6,h7,c13 white:d12,e11,f10 turn:white";
    assertThat(solve(Rules.renju(), trap, VCF)).hasToString("win: g9");
    assertThat(solve(Rules.standard(), trap, VCF).result()).isEqualTo(NONE);
  }

  @Test
  void aBlockThatMakesAFourEndsTheAttack() {
    String black = "turn:black black:e8,f8,g8,h6,h7 white:d8,";
    assertThat(solve(Rules.freestyle(), black + "i10,i11", VCF).result()).isEqualTo(WIN);
    assertThat(solve(Rules.freestyle(), black + "i9,i10,i11", VCF).result()).isEqualTo(NONE);
  }

  @Test
  void anOverlineWinsOnlyWhereTheRulesSaySo() {
    String moves = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i15";
    assertThat(solve(Rules.freestyle(), moves, VCF)).hasToString("win: f8");
    assertThat(solve(Rules.standard(), moves, VCF).result()).isEqualTo(NONE);
  }

  @Test
  void anEmptyBoardHasNoWinAndTheLargestBoardWorks() {
    assertThat(solver.solve(Position.start(Rules.renju()), VCT, Limits.none()).result())
        .isEqualTo(NONE);
    String corner = "black:w23,x23,v22,v21 white:a1 turn:black";
    Position large = Notation.parseGame(corner, Rules.standard(), new BoardSize(26, 26)).position();
    assertThat(ExhaustiveTest.assertHolds(solver.solveShortest(large, VCT, Limits.none())))
        .isEqualTo(5);
  }

  @Test
  void aNodeLimitGivesUnknownUntilTheProofIsWhole() {
    long needed = solver.solve(TWOS, VCT, Limits.none()).nodes();
    for (long nodes = 1; nodes < needed; nodes++) {
      Solution cut = solver.solve(TWOS, VCT, Limits.nodes(nodes));
      assertThat(cut.result()).isEqualTo(UNKNOWN);
      assertThat(cut.nodes()).isEqualTo(nodes);
    }
    assertThat(solver.solve(TWOS, VCT, Limits.nodes(needed)).result()).isEqualTo(WIN);

    Solution unshortened = solver.solveShortest(TWOS, VCT, Limits.nodes(needed));
    assertThat(unshortened.result()).isEqualTo(WIN);
    assertThat(unshortened.isShortest()).isFalse();
  }

  @Test
  void timeAStopAndAnInterruptGiveUnknown() {
    assertThat(solver.solve(TWOS, VCT, Limits.time(Duration.ZERO)).result()).isEqualTo(UNKNOWN);
    assertThat(solver.solve(TWOS, VCT, Limits.none(), () -> true).result()).isEqualTo(UNKNOWN);
    Thread.currentThread().interrupt();
    Solution interrupted = solver.solve(TWOS, VCT, Limits.none());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(interrupted.result()).isEqualTo(UNKNOWN);
    Limits forever = Limits.time(Duration.ofSeconds(Long.MAX_VALUE));
    assertThat(solver.solve(TWOS, VCT, forever).result()).isEqualTo(WIN);
  }

  @Test
  void aDepthLimitThatHidesAWinGivesUnknown() {
    for (int plies = 1; plies <= 6; plies++) {
      assertThat(solver.solve(TWOS, VCT, Limits.depth(plies)).result())
          .isEqualTo(plies < 5 ? UNKNOWN : WIN);
    }
  }

  @Test
  void theSmallestTableStillProves() {
    Solver cramped = Solver.builder().tableBytes(0).build();
    Solution solution =
        cramped.solve(
            Problems.of(Rules.renju(), Problems.CROSSING_TWOS), VCT, Limits.nodes(20_000));
    assertThat(ExhaustiveTest.assertHolds(solution)).isGreaterThan(5);
  }

  @Test
  void answersRepeatWhateverWasSolvedBeforeAndOnAnyThread() {
    Solver.Builder small = Solver.builder().tableBytes(8192);
    Solution fresh = small.build().solve(LONG_WIN, VCT, Limits.none());
    Solver shared = small.build();
    List<Solution> again =
        IntStream.range(0, 2)
            .parallel()
            .mapToObj(
                i -> {
                  shared.solve(TWOS, VCT, Limits.nodes(1 + 100L * i));
                  return shared.solve(LONG_WIN, VCT, Limits.none());
                })
            .toList();
    assertThat(again).extracting(Solution::nodes).containsOnly(fresh.nodes());
    assertThat(again).extracting(Solution::line).containsOnly(fresh.line());
  }

  @Test
  void noneWithinTheDepthIsNotOutOfNodes() {
    for (Solver.Mode mode : List.of(VCT, Solver.Mode.ANY)) {
      assertThat(solver.solve(TWOS, mode, Limits.depth(3)).isNoneWithinDepth()).isTrue();
      assertThat(solver.solve(TWOS, mode, Limits.depth(5).withNodes(2)).isNoneWithinDepth())
          .isFalse();
      assertThat(solver.solve(TWOS, mode, Limits.depth(5)).isNoneWithinDepth()).isFalse();
      assertThat(solver.winningMoves(TWOS, mode, Limits.depth(5))).hasToString("h8");
      WinningMoves cut = solver.winningMoves(TWOS, mode, Limits.depth(5).withNodes(200));
      assertThat(cut.cells()).containsExactly(Cell.parse("h8"));
      assertThat(cut.undecided()).hasSizeGreaterThan(100);
    }
  }

  @Test
  void aLimitOnTheLookForQuietWinsLeavesTheAnswerAboutThreats() {
    Position calm = Problems.of(Rules.freestyle(), "h8 i9");
    assertThat(solver.solve(calm, Solver.Mode.QUIET, Limits.nodes(1000)).result()).isEqualTo(NONE);
  }

  @Test
  void proofsScoresHintsAndDepthsCountATrapAlike() {
    Position trap =
        Problems.of(Rules.renju(), "black:f8,g8,h6,h7,c13 white:d12,e11,f10 turn:white");
    assertThat(solver.solve(trap, VCF, Limits.depth(2)).isNoneWithinDepth()).isTrue();
    assertThat(solver.solve(trap, VCF, Limits.depth(3)).proof().orElseThrow().moves()).isEqualTo(2);
    try (Engine engine = Engine.builder().tableBytes(1 << 16).build()) {
      Hint hint = Hint.find(engine, SearchContext.of(trap, Limits.nodes(2000)));
      assertThat(hint.line().score().moves()).hasValue(2);
    }
  }

  @Test
  void aProofCanBeWalkedAgainstAnyDefence() {
    Random random = new Random(1);
    Proof whole = solver.solve(TWOS, VCT, Limits.none()).proof().orElseThrow();
    assertThat(whole.defences()).hasSize(4).contains(Pass.PASS);
    for (int walk = 0; walk < 50; walk++) {
      Proof proof = whole;
      while (proof.moves() > 1) {
        List<Move> defences =
            walk % 2 == 0 && !proof.defences().isEmpty()
                ? proof.defences()
                : proof.start().play(proof.move()).legalMoves();
        Proof next = proof.after(defences.get(random.nextInt(defences.size())));
        assertThat(next.moves()).isLessThan(proof.moves());
        proof = next;
      }
      assertThat(proof.start().play(proof.move()).outcome().orElseThrow().winner())
          .contains(TWOS.toMove());
    }
  }

  @Test
  void badArgumentsAreRefused() {
    Position won = Problems.of(Rules.freestyle(), "d8 d10 e8 e10 f8 f10 g8 g10 h8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.solve(won, VCF, Limits.none()))
        .withMessageContaining("the game is over");
    assertThatIllegalArgumentException().isThrownBy(() -> Solver.builder().tableBytes(-1));
  }
}
