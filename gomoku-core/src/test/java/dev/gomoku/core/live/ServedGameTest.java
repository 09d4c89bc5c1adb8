package dev.gomoku.core.live;

import static dev.gomoku.core.opening.Seat.FIRST;
import static dev.gomoku.core.opening.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.GameRecord;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a server does to a game, and the terms that it sets. */
class ServedGameTest {
  private static final LiveGame MINUTE =
      LiveGame.builder().clock(TimeControl.parse("60s")).start(at(0));

  private static Instant at(long seconds) {
    return Instant.ofEpochSecond(seconds);
  }

  private static LiveGame act(LiveGame live, Seat seat, String action, long seconds) {
    return live.apply(seat, LiveAction.parse(action), at(seconds));
  }

  @Test
  void aPauseHoldsTheClockAndLeavesNoTraceInTheRecord() {
    LiveGame paused = MINUTE.pause(at(10)).pause(at(20)).at(at(500));
    LiveGame resumed = paused.resume(at(1000));

    assertThat(paused.timeLeft(FIRST).orElseThrow()).hasSeconds(50);
    assertThat(paused.flagFallsAt()).isEmpty();
    assertThat(paused.waitsFor(FIRST)).isFalse();
    assertThat(paused.choices(FIRST)).containsExactly(LiveAction.RESIGN, LiveAction.FORFEIT);
    assertThat(paused.refusal(FIRST, LiveAction.parse("h8"), at(500))).contains(LiveRefusal.PAUSED);
    assertThat(resumed.flagFallsAt()).contains(at(1050));
    assertThat(act(resumed, FIRST, "h8", 1005).toRecord("a", "b"))
        .isEqualTo(act(MINUTE, FIRST, "h8", 15).toRecord("a", "b"));
  }

  @Test
  void aGameThatEndsInAPauseKeepsItsClocks() {
    LiveGame paused = MINUTE.pause(at(10));

    for (LiveGame ended : List.of(act(paused, FIRST, "resign", 900), paused.abort(at(900)))) {
      assertThat(ended.isPaused()).isFalse();
      assertThat(ended.timeLeft(FIRST).orElseThrow()).hasSeconds(50);
    }
  }

  @Test
  void aFlagThatHasFallenStaysFallen() {
    assertThat(MINUTE.pause(at(60)).winner()).contains(SECOND);
    assertThatThrownBy(() -> MINUTE.abort(at(60)))
        .isInstanceOfSatisfying(
            RefusedException.class, e -> assertThat(e.reason()).isEqualTo(LiveRefusal.GAME_OVER));
  }

  @Test
  void downtimeCostsNobodyAndEndsNoPause() {
    LiveGame stored = LiveGame.parse(act(MINUTE, FIRST, "h8", 5).at(at(25)).toText());

    assertThat(stored.afterDowntime(at(3600)).flagFallsAt()).contains(at(3640));
    assertThat(stored.pause(at(30)).afterDowntime(at(3600)).isPaused()).isTrue();
  }

  @Test
  void anAbortedGameIsOverWithNoResult() {
    LiveGame aborted = act(act(MINUTE, FIRST, "h8", 1), FIRST, "offer-draw", 2).abort(at(3));

    assertThat(aborted.isOver()).isTrue();
    assertThat(aborted.at(at(999)).result()).isEmpty();
    assertThat(aborted.choices(SECOND)).isEmpty();
    assertThat(aborted.drawOfferedBy()).isEmpty();
    assertThat(aborted.toRecord("a", "b").result()).isEmpty();
    assertThat(LiveGame.parse(aborted.toText()).isAborted()).isTrue();
    assertThat(aborted).isNotEqualTo(MINUTE.pause(at(3)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"abort", "pause", "resume"})
  void aPlayersTextCannotDoWhatTheServerDoes(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> LiveAction.parse(text));
  }

  @Test
  void eachSeatKeepsItsOwnClockThroughSwap1() {
    LiveGame live =
        LiveGame.builder()
            .protocol(OpeningProtocol.SWAP1)
            .clock(TimeControl.parse("60s+5s"))
            .clock(SECOND, TimeControl.parse("10s/move"))
            .start(at(0));
    LiveGame choosing = act(live, FIRST, "c3", 20);
    LiveGame swapped = act(choosing, SECOND, "black", 25);
    GameRecord record = swapped.toRecord("a", "b");

    assertThat(choosing.flagFallsAt()).contains(at(30));
    assertThat(choosing.timeLeft(SECOND)).isEmpty();
    assertThat(swapped.opening()).isEmpty();
    assertThat(swapped.sideOf(FIRST)).isEqualTo(Side.WHITE);
    assertThat(swapped.flagFallsAt()).contains(at(70));
    assertThat(record.root().properties().get("OT"))
        .containsExactly("Black 10s/move; White 60s+5s");
    assertThat(record.openingStones()).isEqualTo(1);
  }

  @Test
  void onlyGrantedTakeBacksCountAgainstTheLimit() {
    LiveGame live = act(LiveGame.builder().takeBacks(1).start(at(0)), FIRST, "h8", 0);
    live = act(act(live, FIRST, "request-take-back", 0), SECOND, "decline-take-back", 0);
    live = act(act(live, SECOND, "h9", 0), FIRST, "request-take-back", 0);
    live = act(act(live, SECOND, "accept-take-back", 0), FIRST, "i8", 0);

    assertThat(live.refusal(FIRST, LiveAction.REQUEST_TAKE_BACK, at(0)))
        .contains(LiveRefusal.NO_TAKE_BACKS_LEFT);
    assertThat(live.takeBacksLeft(SECOND)).hasValue(1);
    assertThat(MINUTE.takeBacksLeft(FIRST)).isEmpty();
  }

  @Test
  void pausesEndBeforeTheTextOutgrowsItsLimit() {
    LiveGame[] live = {MINUTE};

    assertThatThrownBy(
            () -> {
              while (true) {
                live[0] = live[0].afterDowntime(live[0].time().plusSeconds(1_000_000_000));
              }
            })
        .hasMessageContaining("too many");
    assertThat(LiveGame.parse(live[0].toText())).isEqualTo(live[0]);
  }
}
