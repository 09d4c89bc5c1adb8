package dev.gomoku.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.Lists;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Measures the contracts as a tool. The sweep alone must catch each mistake, and {@code
 * -Dgomoku.seeds=10} also runs the whole contract on it from ten seeds.
 */
class MistakesTest {
  private static final int SEEDS = Integer.getInteger("gomoku.seeds", 1);
  private static final List<Class<?>> WIN_CHECKS =
      List.of(FaultyWinChecks.class, FaultyVariantChecks.class, FaultyBoardScans.class);

  static Stream<Class<?>> faultyChecks() {
    return Stream.concat(WIN_CHECKS.stream(), Stream.of(FaultyFoulChecks.class))
        .flatMap(MistakesTest::members);
  }

  static Stream<Class<?>> faultyGames() {
    return members(FaultyGames.class);
  }

  static Stream<Class<?>> rightCode() {
    return members(RightCode.class);
  }

  @ParameterizedTest
  @MethodSource("faultyChecks")
  void aFaultyCheckIsCaughtAndShrunk(Class<? extends Contract> check)
      throws ReflectiveOperationException {
    failuresOf(check)
        .forEach(
            message -> {
              // A foul's report shows the board without the move.
              int stones =
                  ContractFailures.gameIn(message).ply()
                      + (ForbiddenMoveContract.class.isAssignableFrom(check) ? 1 : 0);
              assertThat(stones)
                  .as(check.getSimpleName() + ": " + message)
                  .isLessThanOrEqualTo(check.getAnnotation(Mistake.class).stones());
            });
  }

  @ParameterizedTest
  @MethodSource("faultyGames")
  void aFaultyGameIsCaughtAndShrunk(Class<? extends Contract> game)
      throws ReflectiveOperationException {
    failuresOf(game)
        .forEach(
            message -> {
              String headline = message.lines().findFirst().orElseThrow();
              Matcher unnamed = Pattern.compile("^After (\\d+) calls").matcher(headline);
              long named =
                  Pattern.compile("(play\\(-?\\d+, -?\\d+\\)|undo\\(\\)|restart\\(\\))[;,]")
                      .matcher(headline)
                      .results()
                      .count();
              long calls = named + (unnamed.find() ? Integer.parseInt(unnamed.group(1)) : 0);
              assertThat(calls)
                  .as(game.getSimpleName() + ": " + headline)
                  .isBetween(1L, (long) game.getAnnotation(Mistake.class).stones());
            });
  }

  @ParameterizedTest
  @MethodSource("rightCode")
  void rightCodeRaisesNoAlarm(Class<? extends Contract> code) {
    forEachSeed(() -> assertThat(ContractFailures.run(code, property(code))).isEmpty());
  }

  @Test
  void noTwoChecksMakeTheSameMistake() throws ReflectiveOperationException {
    assumeTrue(SEEDS > 1, "part of the run with several seeds");
    Map<List<Object>, String> seen = new HashMap<>();
    for (Class<?> type : faultyChecks().toList()) {
      Subject check = (Subject) type.getDeclaredConstructor().newInstance();
      List<Object> answers = Lists.newArrayList(check.rules(), check.size());
      if (check instanceof WinCheckContract wins) {
        Sweep.placements(check.rules(), check.size())
            .forEach(move -> answers.add(answer(wins::wins, move)));
      } else {
        Sweep.fights(check.rules(), check.size())
            .forEach(
                move -> answers.add(answer(((ForbiddenMoveContract) check)::isForbidden, move)));
      }
      assertThat(seen.put(answers, type.getSimpleName())).as(type.getSimpleName()).isNull();
    }
  }

  @Test
  void aMissedWinIsShownAsAWonGame() {
    Class<? extends Contract> check = FaultyWinChecks.ExactlyFiveInFreestyle.class;
    String message = ContractFailures.of(check, property(check));
    Game game = ContractFailures.gameIn(message);
    Cell last = (Cell) game.lastMove().orElseThrow();

    assertThat(game.outcome().orElseThrow().cells()).hasSize(6);
    assertThat(message)
        .startsWith(
            "Under freestyle, Black's %s (x=%s, y=%s) wins, but your check says that it does not.\n"
                .formatted(last, last.x(), last.y()));
  }

  @Test
  void anExceptionIsShownWithItsBoard() {
    Class<? extends Contract> check = FaultyWinChecks.RunsOffTheEdge.class;

    assertThat(ContractFailures.of(check, property(check)))
        .contains("your check threw java.lang.ArrayIndexOutOfBoundsException");
  }

  @Test
  void aCallThatShouldBeRefusedIsExplained() {
    Class<? extends Contract> game = FaultyGames.OverwritesAStone.class;

    assertThat(ContractFailures.of(game, property(game)))
        .containsPattern(
            "^After (play\\(\\d+, \\d+\\)); \\1, stoneAt.* is 2, but should be 1\\. It should have refused the last call: .*occupied");
  }

  private static List<String> failuresOf(Class<? extends Contract> code)
      throws ReflectiveOperationException {
    List<String> messages = Lists.newArrayList(SweepAlone.failureOf(code));
    if (SEEDS > 1) {
      forEachSeed(() -> messages.add(ContractFailures.of(code, property(code))));
    }
    return messages;
  }

  private static Object answer(Predicate<Placement> check, Placement move) {
    try {
      return check.test(move);
    } catch (IndexOutOfBoundsException e) {
      return e.getClass();
    }
  }

  private static Stream<Class<?>> members(Class<?> family) {
    return Stream.of(family.getDeclaredClasses());
  }

  private static String property(Class<?> code) {
    if (GameContract.class.isAssignableFrom(code)) {
      return "followsTheRulesThroughEveryCall";
    }
    return WinCheckContract.class.isAssignableFrom(code)
        ? "findsExactlyTheWinningMoves"
        : "forbidsExactlyTheFouls";
  }

  private static void forEachSeed(Runnable test) {
    IntStream.range(0, SEEDS).forEach(offset -> FixedSeed.withOffset(offset, test));
  }
}
