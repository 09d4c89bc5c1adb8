package dev.gomoku.ai.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A sample. {@code gomoku puzzles --check} checks them all. */
class BuiltInPuzzlesTest {
  private static final Puzzles RENJU = Puzzles.builtIn(Rules.renju());

  @Test
  void aSampleIsSoundAndItsWrongMovesAreRefuted() {
    Solver solver = Solver.builder().tableBytes(1 << 18).build();
    Random random = new Random(1);
    for (Rules rules : Puzzles.builtInRules()) {
      for (Puzzle puzzle : Puzzles.builtIn(rules).shuffled(1).subList(0, 3)) {
        assertThat(puzzle.findFlaw()).as("%s", puzzle).isEmpty();
        List<Cell> others = new ArrayList<>(BoardView.of(puzzle.position()).candidates());
        others.remove(puzzle.solution().get(0));
        PuzzleAttempt wrong = puzzle.start().play(others.get(random.nextInt(4)));
        assertThat(wrong.status()).isIn(PuzzleAttempt.Status.WRONG, PuzzleAttempt.Status.TOO_SLOW);
        if (puzzle.goal() == Puzzle.Goal.WIN && !wrong.game().isOver()) {
          Limits left = Limits.depth(2 * wrong.movesLeft() - 1);
          assertThat(solver.solve(wrong.position(), Solver.Mode.VCT, left).isNoneWithinDepth())
              .isTrue();
        }
      }
    }
  }

  @Test
  void eachRuleHasAThousandFromWinsInTwoToWinsInTen() {
    for (Rules rules : Puzzles.builtInRules()) {
      List<Puzzle> all = Puzzles.builtIn(rules).all();
      assertThat(all.stream().map(Puzzle::id).distinct().count()).isEqualTo(1000);
      assertThat(all.stream().map(Puzzle::moves).distinct()).contains(2, 5, 10, 11);
      assertThat(all.stream().map(puzzle -> puzzle.position().rules()).distinct())
          .containsExactly(rules);
    }
  }

  @Test
  void picksAreTheSameOnEveryMachine() {
    assertThat(RENJU.near(1200, 1).id()).isEqualTo("de9a3bbcd2ac");
    assertThat(RENJU.daily(LocalDate.of(2030, 1, 31)).id()).isEqualTo("eee47feffdf7");
    assertThat(RENJU.shuffled(1).get(0).id()).isEqualTo("d3771186ef3d");
  }

  @Test
  void picksAreNearTheRatingAndVaryWithTheSeed() {
    Set<Puzzle> picked = new HashSet<>();
    for (int seed = 0; seed < 20; seed++) {
      picked.add(RENJU.near(800, seed));
    }
    assertThat(picked)
        .hasSizeGreaterThan(10)
        .allMatch(puzzle -> Math.abs(puzzle.rating() - 800) <= 250);
    assertThat(RENJU.near(Integer.MIN_VALUE, -1).rating()).isLessThan(400);
    assertThatIllegalStateException().isThrownBy(() -> RENJU.filter(puzzle -> false).near(0, 0));
  }

  @Test
  void noDailyPuzzleComesAgainUntilAllHave() {
    LocalDate first = LocalDate.of(1969, 6, 1);
    assertThat(first.datesUntil(first.plusDays(RENJU.all().size())).map(RENJU::daily).distinct())
        .hasSameSizeAs(RENJU.all());
  }

  @Test
  void otherRulesAndDamagedFilesAreRefused() throws IOException {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puzzles.builtIn(Rules.caro()))
        .withMessageContaining("caro");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    PuzzlePack.write(RENJU.all().subList(0, 3), file);
    assertThat(Puzzles.readBuiltIn(new ByteArrayInputStream(file.toByteArray())).all())
        .isEqualTo(RENJU.all().subList(0, 3));
    assertThatThrownBy(
            () ->
                Puzzles.readBuiltIn(
                    new ByteArrayInputStream(file.toByteArray(), 0, file.size() - 1)))
        .hasMessageContaining("cut short");
  }
}
