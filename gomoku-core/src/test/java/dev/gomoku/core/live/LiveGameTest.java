package dev.gomoku.core.live;

import static dev.gomoku.core.opening.Seat.FIRST;
import static dev.gomoku.core.opening.Seat.SECOND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.OpeningRefusal;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.GameRecord;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveGameTest {
  private static final Instant START = Instant.parse("2030-01-01T12:00:00Z");
  private static final String FORK = "1 g8|2 a1|1 i8|2 c1|1 h7|2 e1|1 h9|2 g1";

  private static Instant at(double seconds) {
    return START.plusMillis(Math.round(seconds * 1000));
  }

  /** Takes steps such as {@code 1 h8|2 resign}, a second apart. */
  private static LiveGame play(LiveGame.Builder builder, String steps) {
    LiveGame live = builder.start(START);
    for (String step : Splitter.on('|').omitEmptyStrings().split(steps)) {
      live =
          live.apply(seatOf(step), LiveAction.parse(step.substring(2)), live.time().plusSeconds(1));
    }
    return live;
  }

  private static Seat seatOf(String step) {
    return step.startsWith("1") ? FIRST : SECOND;
  }

  private static LiveGame.Builder timed(String clock) {
    return LiveGame.builder().clock(TimeControl.parse(clock));
  }

  @Test
  void theOpeningHandsOverToPlayWithTheSidesSwapped() {
    LiveGame.Builder swap2 = LiveGame.builder().protocol(OpeningProtocol.SWAP2);
    LiveGame choosing = play(swap2, "1 h8|1 h9|1 k6");
    LiveGame playing = play(swap2, "1 h8|1 h9|1 k6|2 black|1 a1");

    assertThat(choosing.choices(SECOND))
        .hasToString("[black, white, add-two, offer-draw, resign, forfeit]");
    assertThat(choosing.choices(FIRST))
        .hasToString("[offer-draw, request-take-back, resign, forfeit]");
    assertThat(playing.opening()).isEmpty();
    assertThat(playing.seatOf(Side.BLACK)).isEqualTo(SECOND);
    assertThat(playing.toAct()).contains(SECOND);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "; ; 2 h8; NOT_YOUR_TURN",
        "; ; 1 -1,3; OFF_BOARD",
        "; ; 1 15,3; OFF_BOARD",
        "; ; 1 3,99999; OFF_BOARD",
        "; ; 1 black; WRONG_KIND",
        "; ; 1 pass; EARLY_PASS",
        "; 1 h8; 2 h8; OCCUPIED",
        "; " + FORK + "; 1 h8; DOUBLE_THREE",
        "; 1 resign; 2 h8; GAME_OVER",
        "; ; 2 accept-draw; NOTHING_TO_ANSWER",
        "; 1 offer-draw; 1 accept-draw; NOTHING_TO_ANSWER",
        "; 1 h8|1 request-take-back; 2 accept-draw; NOTHING_TO_ANSWER",
        "; 2 offer-draw|1 h8; 1 accept-draw; NOTHING_TO_ANSWER",
        "; 1 h8|1 request-take-back|2 i9; 2 accept-take-back; NOTHING_TO_ANSWER",
        "; 1 offer-draw; 1 offer-draw; ANSWER_PENDING",
        "; 1 h8|2 i9|1 request-take-back; 2 request-take-back; ANSWER_PENDING",
        "; 1 offer-draw|2 decline-draw; 1 offer-draw; ALREADY_ASKED",
        "; 1 h8; 2 request-take-back; NOTHING_TO_TAKE_BACK",
        "RIF; ; 1 a1; TOO_FAR_FROM_CENTER",
        "RIF; ; 1 pass; WRONG_KIND",
        "RIF; 1 h8|1 h9|1 h10|2 white|2 g9; 1 offer i9; WRONG_OFFER_COUNT"
      })
  void refusals(OpeningProtocol protocol, String before, String step, LiveRefusal reason) {
    LiveGame live =
        play(
            LiveGame.builder().rules(Rules.renju()).protocol(protocol),
            before == null ? "" : before);
    LiveAction action = LiveAction.parse(step.substring(2));

    assertThatThrownBy(() -> live.apply(seatOf(step), action, live.time()))
        .isInstanceOfSatisfying(
            RefusedException.class, e -> assertThat(e.reason()).isEqualTo(reason));
  }

  @Test
  void everyReasonOfTheRulesAndTheOpeningsHasOneHere() {
    assertThat(Refusal.values())
        .allSatisfy(
            reason ->
                assertThat(LiveRefusal.of(reason).description()).isEqualTo(reason.description()));
    assertThat(OpeningRefusal.values())
        .filteredOn(reason -> reason != OpeningRefusal.FINISHED)
        .allSatisfy(
            reason ->
                assertThat(LiveRefusal.of(reason).description()).isEqualTo(reason.description()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "10s; 11; 8",
        "10s+2.5s; 13.5; 10.5",
        "3s/move; 5;",
        "10s+2s,4s/move; 6; 10",
        "2s,4s/move; 3; 0"
      })
  void clocks(String clock, double flag, Double leftAfterASecond) {
    LiveGame live = play(timed(clock), "1 h8|2 i9");

    assertThat(live.flagFallsAt()).contains(at(flag));
    assertThat(live.at(at(3)).timeLeft(FIRST).map(left -> left.toMillis() / 1000.0).orElse(null))
        .isEqualTo(leftAfterASecond);
    assertThat(live.refusal(FIRST, LiveAction.parse("a1"), at(flag - 0.001))).isEmpty();
    assertThat(live.refusal(FIRST, LiveAction.parse("a1"), at(flag)))
        .contains(LiveRefusal.GAME_OVER);
    LiveGame lost = live.at(at(1000));
    assertThat(lost.result()).get().hasToString("White wins (timeout)");
    assertThat(lost.time()).isEqualTo(at(flag));
    assertThat(lost.game()).isEqualTo(live.game().loseOnTime(Side.BLACK));
  }

  @Test
  void timeThatRunsBackwardsIsRefusedButNotWithinAMillisecond() {
    LiveGame live = timed("9s").start(START).at(at(5).plusNanos(900));

    assertThat(live.at(at(5).plusNanos(100))).isEqualTo(live);
    assertThatThrownBy(() -> live.at(at(4.999))).isInstanceOf(RefusedException.class);
  }

  @Test
  void anOfferOutlastsTheOfferersMoveAndDoesNotStopTheClock() {
    LiveGame offered = play(timed("10s"), "1 offer-draw|1 h8");

    assertThat(offered.timeLeft(FIRST)).contains(Duration.ofSeconds(8));
    assertThat(offered.drawOfferedBy()).contains(FIRST);
    assertThat(offered.apply(SECOND, LiveAction.ACCEPT_DRAW, at(3)).game())
        .isEqualTo(offered.game().agreeDraw());
  }

  @Test
  void aTakeBackRestoresTheBoardTheSidesAndTheClocks() {
    LiveGame live =
        play(
            timed("60s+5s").protocol(OpeningProtocol.SWAP),
            "1 h8|1 h9|1 k6|2 black|1 a1|2 request-take-back|1 accept-take-back");

    assertThat(live.game().ply()).isEqualTo(3);
    assertThat(live.seatOf(Side.BLACK)).isEqualTo(FIRST);
    assertThat(live.timeLeft(FIRST)).contains(Duration.ofSeconds(72));
    assertThat(live.flagFallsAt()).contains(at(67));
  }

  @Test
  void anOfferAndARequestWaitSideBySide() {
    String both = "1 offer-draw|1 h8|1 request-take-back";
    LiveGame keptStone = play(LiveGame.builder(), both + "|2 decline-take-back");
    LiveGame noDraw = play(LiveGame.builder(), both + "|2 decline-draw");
    LiveGame undone = play(LiveGame.builder(), both + "|2 accept-take-back");

    assertThat(keptStone.drawOfferedBy()).contains(FIRST);
    assertThat(keptStone.takeBackRequestedBy()).isEmpty();
    assertThat(noDraw.drawOfferedBy()).isEmpty();
    assertThat(noDraw.takeBackRequestedBy()).contains(FIRST);
    assertThat(undone.game().ply()).isZero();
    assertThat(undone.drawOfferedBy()).isEmpty();
    assertThat(
            play(LiveGame.builder(), "1 h8|2 offer-draw|1 request-take-back").takeBackRequestedBy())
        .contains(FIRST);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 offer-draw|2 offer-draw",
        "1 offer-draw|2 decline-draw|2 offer-draw|1 offer-draw"
      })
  void offersThatCrossAreADraw(String steps) {
    assertThat(play(LiveGame.builder(), steps).result()).get().hasToString("Draw (agreement)");
  }

  @Test
  void theGameAndItsRecordEndWithTheLiveGame() {
    LiveGame late = play(timed("10s"), "1 h8").at(at(100));
    LiveGame left = play(LiveGame.builder(), "1 h8|1 forfeit");

    assertThat(late.game().outcome()).get().hasToString("Black wins on time");
    assertThat(left.game().outcome()).get().hasToString("White wins by forfeit");
    for (LiveGame live : List.of(late, left)) {
      assertThat(live.game().refusal(0, 0)).contains(Refusal.GAME_OVER);
      assertThat(live.toRecord("Ada", "Bo").game()).isEqualTo(live.game());
    }
  }

  @Test
  void aTextPastTheLimitIsRefusedAndNoGameGrowsThatLong() {
    LiveGame live = LiveGame.builder().size(BoardSize.square(26)).start(START);
    LiveAction stone = LiveAction.play(25, 25);
    Duration ages = Duration.ofDays(1_000_000);
    while (true) {
      live = live.apply(FIRST, stone, live.time().plus(ages));
      if (live.refusal(FIRST, LiveAction.REQUEST_TAKE_BACK, live.time()).isPresent()) {
        break;
      }
      live = live.apply(FIRST, LiveAction.REQUEST_TAKE_BACK, live.time().plus(ages));
      live = live.apply(SECOND, LiveAction.ACCEPT_TAKE_BACK, live.time().plus(ages));
    }
    assertThat(live.refusal(FIRST, LiveAction.REQUEST_TAKE_BACK, live.time()))
        .contains(LiveRefusal.TOO_MANY_EVENTS);
    int pauses = 0;
    try {
      for (; pauses < 10_000; pauses++) {
        live = live.afterDowntime(live.time().plusSeconds(60));
      }
    } catch (RefusedException full) {
      assertThat(full.reason()).isEqualTo(LiveRefusal.TOO_MANY_EVENTS);
    }
    assertThat(pauses).isBetween(1_000, 2_000);
    int longestMove = ";1 9223372036854775807 pass".length();

    assertThat(live.toText().length() + 2 * live.game().size().area() * longestMove)
        .isBetween(1_000_000, 1 << 20);
    assertThat(LiveGame.parse(live.toText()).equals(live)).isTrue();
    assertRefused(live.toText() + ";".repeat(100_000), "longer than the limit of 1 MB");
  }

  @Test
  void aFoulCanLose() {
    LiveGame live = play(LiveGame.builder().rules(Rules.renju()).foulsLose(true), FORK + "|1 h8");

    assertThat(live.winner()).contains(SECOND);
    assertThat(live.result()).get().hasToString("White wins (foul)");
  }

  @Test
  void passingCanBeSwitchedOffUnlessNoPointIsLegal() {
    int[][] grid = {{1, 1, 1, 0, 1, 1}, {2, 1, 2, 2, 1, 2}, {1, 2, 2, 1, 2, 2}};
    Game stuck = Game.from(Position.of(Rules.renju(), Board.fromGrid(grid), Side.BLACK));
    LiveAction pass = LiveAction.parse("pass");

    assertThat(LiveGame.builder().passing(false).start(START).refusal(FIRST, pass, START))
        .contains(LiveRefusal.NO_PASSING);
    assertThat(LiveGame.builder().from(stuck).passing(false).start(START).choices(FIRST))
        .startsWith(pass);
  }

  @Test
  void aStartMustSuitItsProtocol() {
    Game begun = Game.start(Rules.renju()).play("h8");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> LiveGame.builder().from(begun.resign(Side.WHITE)));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> LiveGame.builder().from(begun).protocol(OpeningProtocol.RIF).start(START));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                LiveGame.builder()
                    .size(BoardSize.square(20))
                    .protocol(OpeningProtocol.RIF)
                    .start(START));
  }

  @Test
  void theRecordHasTheSwapTheTimesAndTheEnd() {
    LiveGame live =
        play(
            timed("60s+1s").rules(Rules.renju()).protocol(OpeningProtocol.RIF),
            "1 h8|1 h9|1 h10|2 black|1 g9|2 offer i9 i10|1 keep i10|2 forfeit");
    GameRecord record = live.toRecord("Ada", "Bo");

    assertThat(record.player(Side.BLACK)).contains("Bo");
    assertThat(record.result()).get().hasToString("White wins (forfeit)");
    assertThat(record.root().properties()).hasToString("{XP=[rif], TM=[60], OT=[60s+1s]}");
    assertThat(record.moveNodes())
        .map(node -> node.time().orElseThrow().toMillis())
        .containsExactly(1000L, 1000L, 1000L, 1000L, 1000L);
    assertThat(record.moveNodes().get(2).comment()).contains("Second player: black");
    assertThat(record.moveNodes().get(3).properties().get("XO"))
        .containsExactly("2 1000 offer i9 i10", "1 1000 keep i10");
  }

  @Test
  void aDamagedTextIsRefusedWithItsCause() {
    LiveGame live = play(timed("60s").from(Game.start(Rules.caro()).play("a1")), "2 h8|1 i9");
    String text = live.toText();
    String forged = text.substring(0, text.indexOf(";check")).replace("i9", "h8");

    assertThat(LiveGame.parse("\uFEFF" + text + "\r\n")).isEqualTo(live);
    for (int length = 0; length < text.length(); length++) {
      String cut = text.substring(0, length);
      assertThatIllegalArgumentException().isThrownBy(() -> LiveGame.parse(cut));
    }
    assertRefused(text.replace("i9", "i8"), "checksum does not match");
    assertRefused(text.substring(0, 60), "cut off");
    assertRefused(text.replace("live 1", "live 3"), "has format 3");
    assertRefused("h8 i9", "not a live game");
    assertRefused(
        forged + ";check " + Hashing.crc32().hashString(forged, UTF_8), "the point is occupied");
  }

  private static void assertRefused(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LiveGame.parse(text))
        .withMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0s", "5", "5s,", "+2s", "5s3s/move", "-5s", "999999999s"})
  void badClocks(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> TimeControl.parse(text));
  }

  @Test
  void anyPointCanBeAskedAbout() {
    Game game = Game.start(Rules.renju()).play("h8");

    for (int[] point : new int[][] {{-1, 3}, {3, -1}, {15, 3}, {3, 26}, {Integer.MIN_VALUE, 0}}) {
      assertThat(game.refusal(point[0], point[1])).contains(Refusal.OFF_BOARD);
      assertThat(game.board().stoneAt(point[0], point[1])).isEmpty();
    }
    assertThat(game.refusal(7, 7)).contains(Refusal.OCCUPIED);
    assertThat(game.board().stoneAt(7, 7)).contains(Side.BLACK);
  }
}
