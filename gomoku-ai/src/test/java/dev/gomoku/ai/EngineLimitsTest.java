package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** How a search ends, and what it uses. The time-out only catches a search that never ends. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineLimitsTest {
  private static final Position OPEN = Game.start(Rules.renju()).play("h8 i9 f6 i7").position();
  private static final SearchContext ENDLESS = SearchContext.of(OPEN, Limits.none());

  private final Engine engine = Engine.create();

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void aSearchThatEndsOnARisingScoreKeepsTheLineItHad() {
    Position open = Game.start(Rules.freestyle()).play("h8 i9 f6 i7").position();
    List<Analysis> unchangedMoves = new ArrayList<>();
    for (int nodes = 1000; nodes <= 7_000; nodes += 250) {
      List<Analysis> reports = new ArrayList<>();
      Analysis result =
          engine.analyze(SearchContext.of(open, Limits.nodes(nodes)).withListener(reports::add));
      if (reports.get(reports.size() - 2).move().equals(result.move())) {
        unchangedMoves.add(result);
      }
    }

    assertThat(unchangedMoves)
        .hasSizeGreaterThan(15)
        .allSatisfy(result -> assertThat(result.line().moves()).hasSizeGreaterThan(1));
  }

  @Test
  void stopsAtExactlyTheNodeLimit() {
    for (long nodes : new long[] {1, 33, 5000}) {
      assertThat(engine.analyze(OPEN, Limits.nodes(nodes)).nodes()).isEqualTo(nodes);
    }
  }

  @Test
  void reportsEachDepthUpToTheLimit() {
    List<Analysis> reports = new ArrayList<>();
    Analysis result =
        engine.analyze(ENDLESS.withLimits(Limits.depth(5)).withListener(reports::add));
    assertThat(reports).extracting(Analysis::depth).containsExactly(1, 2, 3, 4, 5);
    assertThat(reports).last().isSameAs(result);
  }

  @Test
  void answersLegallyOnAnyClock() {
    for (Limits limits :
        List.of(
            Limits.time(Duration.ZERO),
            Limits.time(Duration.ofMillis(20)),
            Limits.clock(Duration.ZERO, Duration.ofDays(1)),
            Limits.clock(Duration.ofMillis(300), Duration.ZERO),
            Limits.time(Duration.ofSeconds(Long.MAX_VALUE)).withDepth(2))) {
      assertThat(OPEN.isLegal(engine.analyze(OPEN, limits).move())).as("%s", limits).isTrue();
    }
  }

  @Test
  void aStopKeepsTheBestMoveSoFar() {
    AtomicBoolean stop = new AtomicBoolean();
    Analysis result =
        engine.analyze(
            ENDLESS.withStop(stop::get).withListener(seen -> stop.set(seen.depth() >= 6)));
    assertThat(result.depth()).isEqualTo(6);
    assertThat(OPEN.isLegal(result.move())).isTrue();
  }

  @Test
  void anInterruptEndsTheSearchAndStaysSet() {
    Thread.currentThread().interrupt();
    Analysis result = engine.analyze(ENDLESS);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.nodes()).isZero();
  }

  @Test
  void cancellingFreesTheEngine() throws InterruptedException {
    CompletableFuture<Analysis> running = startEndlessSearch();
    assertThat(running.cancel(false)).isTrue();
    assertThat(engine.analyze(OPEN, Limits.depth(2)).depth()).isEqualTo(2);
  }

  @Test
  void closingEndsARunningSearchWithAnAnswer() throws InterruptedException {
    CompletableFuture<Analysis> running = startEndlessSearch();
    engine.close();
    assertThat(OPEN.isLegal(running.join().move())).isTrue();
  }

  private CompletableFuture<Analysis> startEndlessSearch() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    CompletableFuture<Analysis> running =
        engine.analyzeAsync(ENDLESS.withListener(seen -> started.countDown()));
    started.await();
    return running;
  }

  @Test
  void playsAForcedMoveWithoutUsingItsTime() {
    Game game = Game.start(Rules.freestyle()).play("h8 g8 i8 h9 j8 h7 k8");
    SearchContext context = SearchContext.of(game, Limits.time(Duration.ofDays(1)));
    assertThat(engine.chooseMove(game.position(), context)).hasToString("l8");
  }

  @Test
  void allocatesNothingPerNode() {
    long nodes = 60_000;
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The first runs also pay for the table, and for classes that the JVM makes as it warms up.
    for (int run = 0; run < 3; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      assertThat(engine.analyze(OPEN, Limits.nodes(nodes)).nodes()).isEqualTo(nodes);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    // Setting a search up takes some 30 KB, and any object at least 16 bytes.
    assertThat(least).isLessThan(nodes);
  }

  @Test
  void worksInASmallHeap() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx64m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                SmallHeapRun.class.getName())
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .endsWith("100 legal answers");
  }
}
