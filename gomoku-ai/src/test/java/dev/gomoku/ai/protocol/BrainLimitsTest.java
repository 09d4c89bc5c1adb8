package dev.gomoku.ai.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.protocol.brain.ManagerCommand;
import dev.gomoku.ai.protocol.brain.ManagerSettings;
import dev.gomoku.ai.protocol.brain.MoveTimer;
import dev.gomoku.ai.protocol.wire.Processes;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class BrainLimitsTest {
  private static ManagerSettings settings(String infos) {
    ManagerSettings settings = new ManagerSettings();
    Splitter.on(';').split(infos).forEach(settings::set);
    return settings;
  }

  private static void await(StopSignal signal) {
    while (!signal.isRequested() && !Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(100_000);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''| 965 ms a move",
        "timeout_turn 100| 83 ms a move",
        "timeout_turn 0| 0 ms a move",
        "timeout_turn 9223372036854775807| 2147483537 ms a move",
        "timeout_turn 100;timeout_match 0;time_left 2147483647| 83 ms a move",
        "timeout_turn 100;timeout_match 0;time_left -5| 83 ms a move",
        "timeout_match 9000;time_left -5| clock 0+0 ms",
        "timeout_match 9000;time_increment 50| clock 8890+50 ms",
        "time_left 1000| clock 965+0 ms",
        "max_node 500;max_depth 4| 500 nodes, depth 4",
        "max_node -1;max_depth 4| depth 4"
      })
  void limitsLoseTheWaitAndAMargin(String infos, String limits) {
    assertThat(settings(infos).limits(Duration.ofMillis(10))).hasToString(limits);
  }

  @Test
  void keepsTheClockItselfWhenTheManagerDoesNot() {
    ManagerSettings settings = settings("timeout_match 9000");
    settings.spend(Duration.ofSeconds(2));
    assertThat(settings.limits(Duration.ZERO)).hasToString("clock 6900+0 ms");
    settings.newGame();
    assertThat(settings.limits(Duration.ZERO)).hasToString("clock 8900+0 ms");
  }

  @ParameterizedTest
  @CsvSource({
    "max_memory 0, -1",
    "max_memory 1000, 1024",
    "max_memory 167772160, 16384",
    "max_memory 367001600;timeout_turn 100, 16384",
    "max_memory 367001600;timeout_turn 2000, 32768",
    "hash_size 4096, 4096",
    "hash_size 999999;max_memory 367001600, 113664"
  })
  void tablesLeaveRoomForTheJvm(String infos, long kilobytes) {
    assertThat(settings(infos).conditions(BoardSize.DEFAULT).tableBytes().orElse(-1024))
        .isEqualTo(kilobytes * 1024);
  }

  @ParameterizedTest
  @CsvSource({"thread_num 4, 4", "thread_num 2;hash_size 64, 2", "thread_num 0, -1", "rule 0, -1"})
  void threadsAreAskedForByThreadNum(String infos, int threads) {
    assertThat(settings(infos).conditions(BoardSize.DEFAULT).threads().orElse(-1))
        .isEqualTo(threads);
  }

  @Test
  void preparationHurriesForARequestAndComesOffItsTime() {
    Recorder slow =
        new Recorder() {
          @Override
          public void prepare(GameConditions next, StopSignal hurry) {
            await(hurry);
            long until = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(100);
            await(() -> System.nanoTime() - until > 0);
          }
        };
    assertThat(slow.talk("START 15;INFO timeout_turn 1000;BEGIN")).containsExactly("OK", "0,14");
    assertThat(slow.last().limits().moveTime().orElseThrow()).isLessThan(Duration.ofMillis(900));
  }

  @Test
  void preparesForANewRuleWithoutWaitingForARequest() throws Exception {
    Recorder recorder = new Recorder();
    try (Manager manager = new Manager(recorder.brain())) {
      manager.ask("START 15");
      manager.send("INFO rule 4");
      await(() -> recorder.conditions.size() == 2);
      assertThat(recorder.lastConditions()).hasToString("renju on 15x15");
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 3600", "true, 0"})
  void startUpCountsOnlyIfTheManagerDidNotWaitForOk(boolean waits, long seconds) {
    long sentAtOnce = System.nanoTime();
    MoveTimer timer = new MoveTimer(() -> Duration.ofHours(1), sentAtOnce);
    await(() -> System.nanoTime() - sentAtOnce > 0);
    timer.noteReady();
    timer.start(
        new ManagerCommand(
            2, "BEGIN", false, "", List.of(), false, waits ? System.nanoTime() + 1 : sentAtOnce));
    assertThat(timer.stop().toSeconds()).isBetween(seconds, seconds + 60);
    timer.start(new ManagerCommand(3, "TURN", false, "", List.of(), false, sentAtOnce));
    assertThat(timer.elapsed()).isLessThan(Duration.ofMinutes(1));
  }

  @Test
  void thisProcessHasBeenRunningAboutAsLongAsItsJvm() {
    long before = ManagementFactory.getRuntimeMXBean().getUptime();
    long worked = ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    long running = Processes.ownRunningTime().toMillis();
    long after = ManagementFactory.getRuntimeMXBean().getUptime();

    // The system dates a process to within a second, and the JVM starts a little after it.
    // One that has mostly waited counts as younger.
    assertThat(running).isBetween(Math.min(before, 2 * worked) - 1000, after + 2000);
  }

  @Test
  void stopEndsOnlyTheSearchBeforeItAndEndStopsTheLast() throws Exception {
    Recorder endless =
        new Recorder() {
          @Override
          public Move chooseMove(Position position, SearchContext context) {
            Move move = super.chooseMove(position, context);
            await(context.stop());
            return move;
          }
        };
    try (Manager manager = new Manager(endless.brain())) {
      manager.ask("START 15");
      manager.send("BEGIN");
      assertThat(manager.ask("yxstop")).isEqualTo("0,14");
      manager.send("TURN 7,7");
      await(() -> endless.requests.size() == 2);
      assertThat(endless.last().stop().isRequested()).isFalse();
    }
    assertThat(endless.events).endsWith("close");
  }

  @Test
  void theEndOfInputDoesNotCutASearchShort() {
    Recorder patient =
        new Recorder() {
          @Override
          public Move chooseMove(Position position, SearchContext context) {
            long until = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(350);
            await(() -> System.nanoTime() - until > 0);
            return super.chooseMove(position, context);
          }
        };
    assertThat(patient.talk("START 15;BEGIN")).containsExactly("OK", "0,14");
    assertThat(patient.last().stop().isRequested()).isFalse();
  }

  @Test
  void theSearchesOfASwap2AnswerShareOneNodeLimit() {
    Recorder recorder = new Recorder();

    recorder.talk("START 15;INFO max_node 2000;SWAP2BOARD;DONE");

    assertThat(recorder.requests).hasSize(3);
    assertThat(
            recorder.requests.stream()
                .mapToLong(request -> request.limits().maxNodes().orElseThrow())
                .sum())
        .isEqualTo(2000);
  }
}
