package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineThreadsTest {
  private static final Position OPEN = Game.start(Rules.renju()).play("h8 i9 f6 i7").position();
  private static final SearchContext SHORT = SearchContext.of(OPEN, Limits.nodes(40_000));

  private final Engine engine = Engine.builder().threads(2).build();

  @BeforeEach
  void needsTwoProcessors() {
    assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "there is only one processor");
  }

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void aHelperWorksDuringTheSearchAndEndsWithIt() {
    assertThat(helpersSeenBy(engine)).isEqualTo(1);
    assertThat(helpers()).isZero();
  }

  @Test
  void theThreadsShareANodeLimit() {
    // Holding the leader back until the helper has spent its share makes the total exact.
    SearchContext patient =
        SHORT.withListener(
            report -> {
              while (helpers() > 0) {
                Thread.onSpinWait();
              }
            });

    assertThat(engine.analyze(patient).nodes()).isEqualTo(40_000);
  }

  @Test
  void theCallersCodeRunsOnItsOwnThread() {
    Set<Thread> callers = new HashSet<>();
    engine.analyze(
        SHORT
            .withListener(report -> callers.add(Thread.currentThread()))
            .withStop(() -> callers.add(Thread.currentThread()) && callers.size() > 1));

    assertThat(callers).containsExactly(Thread.currentThread());
  }

  @Test
  void aListenerThatThrowsLeavesNoHelper() {
    SearchContext failing =
        SearchContext.of(OPEN, Limits.none())
            .withListener(
                report -> {
                  throw new IllegalStateException("listener");
                });

    assertThatIllegalStateException().isThrownBy(() -> engine.analyze(failing));
    assertThat(helpers()).isZero();
  }

  @Test
  void aWinThatTwoThreadsFindHoldsOnOne() {
    Position won = Game.start(Rules.freestyle()).play("h8 a1 i9 o1 j8 a15").position();

    Analysis result = engine.analyze(won, Limits.none());

    assertThat(result.score().isWin()).isTrue();
    try (Engine alone = Engine.create()) {
      assertThat(alone.analyze(won.play(result.move()), Limits.none()).score().isLoss()).isTrue();
    }
  }

  @Test
  void conditionsSetTheThreadsOfAnyEngineWithoutAnEvaluator() {
    GameConditions two = GameConditions.of(OPEN.rules(), OPEN.size()).withThreads(2);
    try (Engine plain = Engine.create();
        Engine custom = Engine.builder().evaluator(() -> BoardView::staticScore).build()) {
      assertThat(helpersSeenBy(plain)).isZero();
      plain.prepare(two, () -> true);
      custom.prepare(two, () -> true);
      assertThat(helpersSeenBy(plain)).isEqualTo(1);
      assertThat(helpersSeenBy(custom)).isZero();
    }
  }

  /** The first report comes while a helper, which has no limit of its own, is still at work. */
  private static long helpersSeenBy(Engine searcher) {
    AtomicLong most = new AtomicLong();
    searcher.analyze(
        SearchContext.of(OPEN, Limits.depth(3))
            .withListener(report -> most.accumulateAndGet(helpers(), Math::max)));
    return most.get();
  }

  private static long helpers() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("gomoku-search-helper"))
        .count();
  }
}
