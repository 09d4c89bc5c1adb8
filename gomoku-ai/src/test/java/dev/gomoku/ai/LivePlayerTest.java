package dev.gomoku.ai;

import static dev.gomoku.core.opening.Seat.FIRST;
import static dev.gomoku.core.opening.Seat.SECOND;
import static java.time.Instant.EPOCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.ai.review.OpeningHint;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LivePlayerTest {
  private static final LivePlayer PLAIN = LivePlayer.of(Strategies.named("threat").get());

  private static LiveGame timed(String clock) {
    return LiveGame.builder().clock(TimeControl.parse(clock)).start(EPOCH);
  }

  /** Thinks until it is stopped. */
  private static Strategy patient(CountDownLatch started, CountDownLatch stopped) {
    return (position, context) -> {
      started.countDown();
      while (!context.stop().isRequested()) {
        Thread.onSpinWait();
      }
      stopped.countDown();
      return Cell.of(0, 0);
    };
  }

  @ParameterizedTest
  @EnumSource(OpeningProtocol.class)
  void playsAWholeGameUnderAnyProtocol(OpeningProtocol protocol) {
    LiveGame live = LiveGame.builder().rules(Rules.renju()).protocol(protocol).start(EPOCH);
    while (!live.isOver()) {
      Seat seat = live.toAct().orElseThrow();
      live = live.apply(seat, PLAIN.choose(live, seat, EPOCH, StopSignal.never()), EPOCH);
    }

    assertThat(live.game().isOver()).isTrue();
  }

  @Test
  void theStrategyIsToldLessThanTheClockHas() {
    List<Limits> told = new ArrayList<>();
    LivePlayer spy =
        LivePlayer.of(
            (position, context) -> {
              told.add(context.limits());
              return Cell.of(0, 0);
            });

    spy.choose(timed("none"), FIRST, EPOCH, StopSignal.never());
    spy.withLimits(Limits.nodes(7))
        .choose(timed("1000s+2s,300s/move"), FIRST, EPOCH.plusSeconds(100), StopSignal.never());

    assertThat(told.get(0)).isEqualTo(Limits.time(Duration.ofSeconds(1)));
    assertThat(told.get(1).maxNodes()).hasValue(7);
    assertThat(told.get(1).moveTime().orElseThrow().toSeconds()).isBetween(150L, 189L);
    assertThat(told.get(1).clockRemaining().orElseThrow().toSeconds()).isBetween(800L, 854L);
    assertThat(told.get(1).clockIncrement()).hasSeconds(2);
  }

  @Test
  void aStrategyThatIgnoresTimeIsStoppedBeforeTheFlag() throws InterruptedException {
    CountDownLatch stopped = new CountDownLatch(1);
    LiveGame live = timed("0.02s/move");
    LiveAction action =
        LivePlayer.of(patient(new CountDownLatch(1), stopped))
            .chooseAsync(live, FIRST, EPOCH)
            .join();

    assertThat(live.refusal(FIRST, action, EPOCH)).isEmpty();
    stopped.await();
  }

  /** As a strategy in a new JVM, which looks at no signal while it loads. */
  private static LiveAction whileStuck(LiveGame live, Seat seat) {
    CompletableFuture<Move> loaded = new CompletableFuture<>();
    try {
      return answer(LivePlayer.of((position, context) -> loaded.join()), live, seat);
    } finally {
      loaded.complete(Cell.of(0, 0));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "freestyle, '', h8",
    "freestyle, h8 a1 i8 a2 j8 a3 k8 a4, g8 l8",
    "freestyle, h8 a1 i8 a2 j8 a3 o15 a4, a5",
    "freestyle, h8 a1 i8 o1 k8, j8",
    "renju, g8 a1 i8 c1 h7 o1 h9 a15, f8 j8 h6 h10 g7 g9 i7 i9 f9 j9 f7 j7 g6 i6 g10 i10"
  })
  void aSimpleMoveStandsInForOneThatIsLate(String rules, String moves, String good) {
    LiveGame live =
        LiveGame.builder()
            .from(Game.start(Rules.parse(rules)).play(moves))
            .clock(TimeControl.parse("0.01s/move"))
            .start(EPOCH);

    assertThat(whileStuck(live, live.toAct().orElseThrow()).move())
        .get()
        .isIn(Notation.parseMoves(good));
  }

  @ParameterizedTest
  @EnumSource(OpeningProtocol.class)
  void aStuckStrategyGetsThroughAnyOpening(OpeningProtocol protocol) {
    LiveGame live =
        LiveGame.builder()
            .rules(Rules.renju())
            .protocol(protocol)
            .clock(TimeControl.parse("0.002s/move"))
            .start(EPOCH);
    while (live.opening().isPresent()) {
      Seat seat = live.toAct().orElseThrow();
      live = live.apply(seat, whileStuck(live, seat), EPOCH);
    }

    assertThat(live.game().ply()).isIn(1, 3, 5);
  }

  @Test
  void aStrategysFailureReachesTheCaller() {
    LivePlayer failing =
        LivePlayer.of(
            (position, context) -> {
              throw new IllegalArgumentException("broken");
            });

    assertThatIllegalArgumentException()
        .isThrownBy(() -> answer(failing, timed("100s"), FIRST))
        .withMessage("broken");
  }

  @ParameterizedTest
  @CsvSource({
    "h8 a1 i8 o1 j8 a15 k8, FIRST, decline-draw",
    "h8 a1 i9 o1 j8 a15 i7, FIRST, decline-draw",
    "a1 h8 o1 i9 a15 j8 o15, FIRST, accept-draw"
  })
  void theOtherSeatsClockDoesNotCutTheThoughtOnADraw(String moves, Seat seat, String answer) {
    LiveGame offered =
        LiveGame.builder()
            .from(Game.start(Rules.freestyle()).play(moves))
            .clock(TimeControl.parse("0.002s/move"))
            .start(EPOCH)
            .apply(seat.opponent(), LiveAction.OFFER_DRAW, EPOCH);

    assertThat(answer(PLAIN, offered, seat)).hasToString(answer);
    assertThat(PLAIN.choose(offered, seat, EPOCH, () -> true)).isEqualTo(LiveAction.DECLINE_DRAW);
  }

  @Test
  void cancellingEndsTheThinking() throws InterruptedException {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch stopped = new CountDownLatch(1);
    CompletableFuture<LiveAction> thinking =
        LivePlayer.of(patient(started, stopped)).chooseAsync(timed("none"), FIRST, EPOCH);
    started.await();

    assertThat(stopped.getCount()).isOne();
    thinking.cancel(false);
    stopped.await();
  }

  @Test
  void answersOffersAndRequests() {
    LiveGame live =
        LiveGame.builder()
            .from(Game.start(Rules.freestyle()).play("h8 a1 i9 o1"))
            .start(EPOCH)
            .apply(FIRST, LiveAction.parse("j8"), EPOCH);
    LiveGame asked = live.apply(FIRST, LiveAction.REQUEST_TAKE_BACK, EPOCH);

    assertThat(answer(PLAIN, live.apply(FIRST, LiveAction.OFFER_DRAW, EPOCH), SECOND))
        .isEqualTo(LiveAction.ACCEPT_DRAW);
    assertThat(answer(PLAIN, live.apply(SECOND, LiveAction.OFFER_DRAW, EPOCH), FIRST))
        .isEqualTo(LiveAction.DECLINE_DRAW);
    assertThat(answer(PLAIN, asked, SECOND)).isEqualTo(LiveAction.DECLINE_TAKE_BACK);
    assertThat(answer(PLAIN.withTakeBacks(true), asked, SECOND))
        .isEqualTo(LiveAction.ACCEPT_TAKE_BACK);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> answer(PLAIN, live, FIRST))
        .withMessageContaining("not waiting");
  }

  private static LiveAction answer(LivePlayer player, LiveGame live, Seat seat) {
    return player.choose(live, seat, EPOCH, StopSignal.never());
  }

  @ParameterizedTest
  @CsvSource({
    "SWAP2, free-stone free-stone evens-the-sides better-side",
    "PRO, only-choice best-move best-move",
    "RIF, only-choice free-stone evens-the-sides better-side best-move best-offers weakest-offer"
  })
  void hintsLeadThroughAnOpening(OpeningProtocol protocol, String expected) {
    List<String> reasons = new ArrayList<>();
    try (Engine engine = Engine.create()) {
      for (Opening opening = protocol.start(Rules.renju()); !opening.isFinished(); ) {
        OpeningHint hint =
            OpeningHint.find(engine, opening, SearchContext.of(opening.game(), Limits.nodes(500)));
        reasons.add(hint.reason().id());
        opening = opening.apply(hint.action());
      }
    }

    assertThat(String.join(" ", reasons)).isEqualTo(expected);
  }
}
