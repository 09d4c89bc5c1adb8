package dev.gomoku.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.lifecycle.BeforeTry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SweepTest {
  private static final Rules FREESTYLE = Rules.freestyle();
  private static final BoardSize SIZE = BoardSize.DEFAULT;

  /** {@code -Dgomoku.seeds} raises the number of games. */
  static Stream<Arguments> games() {
    Random random = new Random(Long.getLong("gomoku.seed", 1));
    Stream<Arguments> drawn =
        Stream.generate(
                () ->
                    Arguments.of(
                        anyRules(random),
                        new BoardSize(random.nextInt(3, 27), random.nextInt(3, 27))))
            .limit(20L * (Integer.getInteger("gomoku.seeds", 1) - 1));
    return Stream.concat(
        Stream.of("renju 15", "omok 7", "caro 6x9", "run=3 3", "run=3 8", "run=6 4x5")
            .map(text -> text.split(" ", -1))
            .map(words -> Arguments.of(Rules.parse(words[0]), BoardSize.parse(words[1]))),
        drawn);
  }

  private static Rules anyRules(Random random) {
    Supplier<Overline> overline = () -> List.of(Overline.values()).get(random.nextInt(3));
    Supplier<Set<Foul>> shapes =
        () ->
            Stream.of(Foul.DOUBLE_FOUR, Foul.DOUBLE_THREE)
                .filter(shape -> random.nextBoolean())
                .collect(Collectors.toSet());
    return GomokuArbitraries.houseRules(
        random.nextBoolean() ? 5 : random.nextInt(3, 7),
        random.nextBoolean(),
        List.of(overline.get(), overline.get()),
        List.of(shapes.get(), shapes.get()));
  }

  @ParameterizedTest
  @MethodSource("games")
  void hasEveryCase(Rules rules, BoardSize size) {
    assertThat(Coverage.ofWins(rules, size, Sweep.placements(rules, size)).missing())
        .as("%s on %s", rules, size)
        .isEmpty();
    if (Stream.of(Side.values()).anyMatch(side -> !rules.forbidden(side).isEmpty())) {
      assertThat(Coverage.ofFouls(rules, size, Sweep.fights(rules, size)).missing())
          .as("%s on %s", rules, size)
          .isEmpty();
    }
  }

  @Test
  void whatIsMissingIsNamed() {
    BoardSize size = BoardSize.square(6);
    List<Placement> moves =
        Sweep.placements(FREESTYLE, size).stream()
            .filter(move -> move.before().ply() < 35)
            .toList();
    Coverage coverage = Coverage.ofWins(FREESTYLE, size, moves);

    assertThat(coverage.cases())
        .contains("White's 3 winning runs at once", "Black's win from a2 to e6");
    assertThatThrownBy(coverage::assertComplete)
        .isInstanceOf(AssertionError.class)
        .hasMessageEndingWith(
            "Missing: a move that does not win on the last empty cell; a win on the last empty cell");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Coverage.ofWins(FREESTYLE, SIZE, moves))
        .withMessageEndingWith("not under freestyle on 15x15");
  }

  @Test
  void aContractAsksEveryCaseInATryOfItsOwnBeforeTheRandomOnes() {
    Recorder.ASKED.clear();
    assertThat(ContractFailures.run(Recorder.class, "findsExactlyTheWinningMoves")).isEmpty();
    List<Placement> sweep = Sweep.placements(FREESTYLE, BoardSize.square(6));

    assertThat(Recorder.ASKED.subList(0, sweep.size())).isEqualTo(sweep);
    assertThat(Recorder.ASKED).hasSize(sweep.size() + 1 + 1000);
  }

  static class Recorder extends CountingCheck {
    static final List<Placement> ASKED = new ArrayList<>();
    private boolean setUp;

    Recorder() {
      size = BoardSize.square(6);
    }

    @BeforeTry
    void setUp() {
      setUp = true;
    }

    @Override
    public boolean wins(Placement move) {
      assertThat(setUp).isTrue();
      setUp = false;
      ASKED.add(move);
      return super.wins(move);
    }
  }
}
