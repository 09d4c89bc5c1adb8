package dev.gomoku.arena;

import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.entrant;
import static dev.gomoku.arena.Entrants.gamesOf;
import static dev.gomoku.arena.Entrants.untimed;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.gomoku.ai.Limits;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.core.Game;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outside brains that misbehave, as shell scripts. */
@DisabledOnOs(OS.WINDOWS)
class BrainFaultsTest {
  private static final OpeningBook CENTER =
      OpeningBook.of(List.of(Game.start(Rules.freestyle()).play("h8")));
  private static final String ALONG_THE_EDGE = "echo $n,0; n=$((n + 2))";

  @TempDir Path folder;

  private Entrant brain(String onMove, Limits limits) throws IOException {
    String script =
        """
        pids=${0%%/*}/pids; echo $$ >> "$pids"
        while read -r line; do
          case $line in
            START*|RESTART*) n=0; echo OK ;;
            BEGIN*|TURN*|DONE*) %s ;;
            END*) exit ;;
          esac
        done
        """
            .formatted(onMove);
    Path file = Files.writeString(folder.resolve("brain.sh"), script);
    return Entrant.named("cmd:sh '" + file + "'").withLimits(limits);
  }

  private List<Long> pids() throws IOException {
    return Files.readAllLines(folder.resolve("pids")).stream().map(Long::valueOf).toList();
  }

  private void assertNoProcessIsLeft() throws IOException {
    // A killed process takes a moment to go, on a busy machine.
    for (int tries = 0;
        tries < 100 && pids().stream().anyMatch(BrainFaultsTest::isRunning);
        tries++) {
      Uninterruptibles.sleepUninterruptibly(ofMillis(10));
    }
    assertThat(pids()).noneMatch(BrainFaultsTest::isRunning);
  }

  /** An orphan that nobody has reaped yet has no command any more. */
  private static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().command()).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit 3 | 60000 | CRASH | status 3",
        "sleep 600 & echo $! >> \"$pids\"; wait | 200 | TIMEOUT | no answer after",
        "sleep 2; echo 0,0 | 50 | TIMEOUT | 50 ms allowed",
        "while :; do printf %04096d 0; done | 60000 | FLOOD | 64 KB",
        "echo ERROR no idea | 60000 | BAD_REPLY | no idea",
        "echo banana | 1000 | BAD_REPLY | banana",
        "echo 99,99 | 60000 | BAD_REPLY | 99,99",
        "echo 7,7 | 60000 | ILLEGAL_MOVE | h8: the point is occupied"
      })
  void aFaultLosesEachGameAndLeavesNoProcess(
      String onMove, int millis, Ending ending, String detail) throws IOException {
    Entrant brain = brain(onMove, Limits.time(ofMillis(millis)));

    List<PlayedGame> games =
        gamesOf(untimed(brain, THREAT).openings(CENTER).games(2).concurrency(2));

    assertThat(games).map(Entrants::loser).containsExactly("sh brain.sh", "sh brain.sh");
    assertThat(games).map(PlayedGame::ending).containsOnly(ending);
    assertThat(games.get(0).detail().orElseThrow()).contains(detail);
    assertNoProcessIsLeft();
  }

  @Test
  void aProcessServesManyTimedGamesButOnlyOneUnderNodeLimits() throws IOException {
    Entrant timed = brain(ALONG_THE_EDGE, Limits.time(Duration.ofMinutes(1)));

    assertThat(gamesOf(untimed(timed, THREAT).openings(CENTER).games(4).concurrency(1)))
        .map(PlayedGame::ending)
        .containsOnly(Ending.RUN);
    assertThat(pids()).hasSize(1);

    untimed(timed.withLimits(Limits.nodes(9)), THREAT).openings(CENTER).games(4).run();

    assertThat(pids()).hasSize(1 + 4);
    assertNoProcessIsLeft();
  }

  @Test
  void aPassAgainstABrainLosesForThePasser() throws IOException {
    Entrant passer = entrant("passer", (position, context) -> Pass.PASS);

    assertThat(
            gamesOf(
                untimed(brain(ALONG_THE_EDGE, Limits.nodes(9)), passer).openings(CENTER).games(2)))
        .map(Entrants::loser)
        .containsOnly("passer");
  }

  @Test
  void aBrainThatCannotPlayAtAllIsAnErrorAndNoResult() throws IOException {
    Entrant missing = Entrant.named("cmd:" + folder.resolve("missing"));
    Entrant brain = brain(ALONG_THE_EDGE, Limits.nodes(9));

    assertThatExceptionOfType(MatchException.class)
        .isThrownBy(untimed(missing, THREAT)::run)
        .withMessageContaining("missing");
    assertThatExceptionOfType(MatchException.class)
        .isThrownBy(untimed(brain, THREAT).rules(Rules.omok())::run)
        .withMessageContaining("cannot express");
  }
}
