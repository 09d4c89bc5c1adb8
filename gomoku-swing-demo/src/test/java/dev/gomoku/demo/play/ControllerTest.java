package dev.gomoku.demo.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.RecordedResult;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ControllerTest extends ControllerRig {
  @Test
  void twoHumansPlayToAWin() {
    start(HUMAN, HUMAN);
    assertThat(status()).isEqualTo("Black moves first");
    play("d8");
    assertThat(status()).isEqualTo("White to move");
    assertThat(controller.session().isUnfinished()).isTrue();

    play("d10 e8 e10 f8 f10 g8 g10 h8 h10");

    assertThat(moves()).isEqualTo(BLACK_WINS);
    assertThat(status()).isEqualTo("Black wins");
    assertThat(events).containsOnlyOnce(Event.Plain.ENDED);
    assertThat(controller.session().isUnfinished()).isFalse();
  }

  @Test
  void theEndIsToldFromTheHumansSide() {
    start(HUMAN, COMPUTER);
    play("d8 e8 f8 g8 h8");
    assertThat(status()).isEqualTo("You win");

    start(COMPUTER, HUMAN);
    awaitComputer();
    assertThat(status()).isEqualTo("Your turn (White)");
    play("d8 e8 f8 g8");
    assertThat(status()).isEqualTo("You lose");
  }

  @Test
  void aFullBoardAndTwoPassesAreDraws() {
    start(
        Session.start(
            Setup.of(HUMAN, COMPUTER), Game.start(Rules.freestyle(), BoardSize.square(3))));
    play("c3 c2 c1 b3 b2");
    assertThat(List.of(status(), detail())).containsExactly("Draw", "Draw: the board is full");

    start(HUMAN, HUMAN);
    controller.turns().place(Pass.PASS);
    assertThat(detail()).isEqualTo("Black passed");
    controller.turns().place(Pass.PASS);
    assertThat(List.of(status(), detail())).containsExactly("Draw", "Draw: both sides passed");
  }

  @Test
  void takenAndForbiddenPointsAreRefusedWithTheirReasons() {
    Game game = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");
    start(Session.start(Setup.BY_HAND, game));

    play("g8 h8");

    assertThat(controller.shown()).isEqualTo(game);
    assertThat(events)
        .map(event -> english.refusal((Event.Refused) event))
        .containsExactly(
            "That point is already taken.",
            "That move is forbidden: it makes a double-three, two open threes at once.");
  }

  @Test
  void undoAndRedoGoFromOneHumanTurnToAnother() {
    start(HUMAN, COMPUTER);
    play("h8 i8");
    controller.turns().travel(-1);
    assertThat(moves()).isEqualTo("h8 a1");
    controller.turns().travel(-1);
    assertThat(moves()).isEmpty();
    assertThat(controller.turns().canTravel(-1)).isFalse();

    controller.turns().travel(1);
    assertThat(moves()).isEqualTo("h8 a1");
    play("j8");
    assertThat(moves()).isEqualTo("h8 a1 j8 a2");
    assertThat(controller.turns().canTravel(1)).isFalse();
  }

  @Test
  void theComputersFirstMoveCannotBeUndone() {
    start(COMPUTER, HUMAN);
    awaitComputer();
    play("h8");
    controller.turns().travel(-1);
    controller.turns().travel(-1);
    assertThat(moves()).isEqualTo("a1");
  }

  @Test
  void aWinCanBeUndoneAndRedone() {
    start(HUMAN, COMPUTER);
    play("d8 e8 f8 g8 h8");
    controller.turns().travel(-1);
    assertThat(status()).isEqualTo("Your turn (Black)");
    controller.turns().travel(1);
    assertThat(status()).isEqualTo("You win");
  }

  @Test
  void theHumanResignsEvenOnTheComputersTurn() {
    start(HUMAN, COMPUTER);
    controller.turns().place(Cell.parse("h8"));
    controller.turns().resign();
    assertThat(List.of(status(), detail()))
        .containsExactly("You lose", "White wins by resignation");
  }

  @Test
  void undoTakesBackAResignationAlone() {
    start(HUMAN, HUMAN);
    play("h8");
    controller.turns().resign();
    assertThat(status()).isEqualTo("Black wins");
    controller.turns().travel(-1);
    assertThat(List.of(moves(), status())).containsExactly("h8", "White to move");
  }

  @Test
  void swap2CanHandTheChoiceBackAndSwapTheSeats() {
    start(swap2(HUMAN, HUMAN));
    play("h8 h9 k6 a1");
    assertThat(List.of(moves(), status())).containsExactly("h8 h9 k6", "Player 2's turn");

    controller.turns().choose(OpeningAction.Branch.ADD_TWO);
    play("c3 d4");
    assertThat(status()).isEqualTo("Player 1's turn");
    assertThat(controller.turns().choices())
        .map(Object::toString)
        .containsExactly("black", "white");
    controller.turns().choose(new OpeningAction.ChooseSide(Side.WHITE));
    assertThat(status()).isEqualTo("White to move");
    assertThat(controller.session().toAct()).isEqualTo(Seat.FIRST);

    controller.turns().travel(-1);
    assertThat(controller.turns().choices()).hasSize(2);
  }

  @Test
  void aComputerThatSwapsBecomesBlack() {
    start(swap2(HUMAN, COMPUTER));
    play("h8 h9 k6");
    assertThat(status()).isEqualTo("Your turn (White)");
    assertThat(detail()).isEqualTo("Computer chose Black.");
    play("i9");
    assertThat(moves()).isEqualTo("h8 h9 k6 i9 a1");
  }

  @Test
  void twoComputersFinishASwap2GameUnderEveryPreset() {
    strategies = Participant::newStrategy;
    for (Rules rules : Rules.presets()) {
      start(
          Session.start(
              new Setup(COMPUTER, COMPUTER, OpeningProtocol.SWAP2, TimeControl.none()),
              Game.start(rules, BoardSize.square(9))));
      ui.runUntil(() -> controller.shown().isOver() || controller.isPaused());
      assertThat(status()).as(rules.id()).isIn("Black wins", "White wins", "Draw");
    }
  }

  @ParameterizedTest
  @EnumSource(OpeningProtocol.class)
  void aHumanGetsThroughEveryProtocolFromEitherSeat(OpeningProtocol protocol) {
    for (List<Participant> seats : List.of(List.of(HUMAN, COMPUTER), List.of(COMPUTER, HUMAN))) {
      start(
          Session.start(
              new Setup(seats.get(0), seats.get(1), protocol, TimeControl.none()),
              Game.start(Rules.renju())));
      awaitComputer();
      for (int click = 0; click < 40 && controller.turns().opening().isPresent(); click++) {
        assertThat(detail()).isNotEmpty();
        List<Cell> cells = controller.turns().opening().orElseThrow().cells();
        if (cells.isEmpty()) {
          controller
              .turns()
              .choose(
                  controller
                      .turns()
                      .choices()
                      .get(
                          controller.turns().choices().size() > 3
                              ? 2
                              : controller.turns().choices().size() - 1));
        } else {
          controller.turns().place(cells.get(click % cells.size()));
        }
        awaitComputer();
      }
      assertThat(controller.turns().opening()).isEmpty();
      assertThat(controller.session().record().game()).isEqualTo(controller.shown());
      assertThat(controller.session().record().root().properties())
          .containsValue(List.of(protocol.id()));
    }
  }

  @Test
  void aClockStopsInAPauseAndAReplayAndThenRunsOut() {
    start(
        Session.start(
            new Setup(HUMAN, HUMAN, null, TimeControl.parse("60s")),
            Game.start(Rules.freestyle())));
    ui.advance(10_000);
    play("h8");
    controller.setPaused(true);
    ui.advance(90_000);
    controller.setPaused(false);
    controller.replay().seek(0);
    ui.advance(90_000);
    controller.replay().end();
    ui.advance(59_000);
    assertThat(controller.live().timeLeft(Seat.FIRST)).contains(Duration.ofSeconds(50));
    assertThat(status()).isEqualTo("White to move");
    ui.advance(1_200);
    assertThat(List.of(status(), detail())).containsExactly("Black wins", "Black wins on time");
    assertThat(controller.session().record().result())
        .contains(RecordedResult.win(Side.BLACK, RecordedResult.Reason.TIMEOUT));
    controller.turns().travel(-1);
    assertThat(controller.live().timeLeft(Seat.SECOND)).contains(Duration.ofSeconds(60));
  }

  @Test
  void aClockWaitsWhileNobodyCanMoveAndInAGameThatHasJustComeBack() {
    Setup timed = new Setup(HUMAN, HUMAN, null, TimeControl.parse("10s/move"));
    start(Session.start(timed, Game.start(Rules.freestyle())));
    play("h8");
    Runnable outer = controller.hold();
    controller.hold().run();
    ui.advance(60_000);
    outer.run();
    ui.advance(1_000);
    assertThat(controller.live().flagFallsAt()).contains(controller.live().time().plusSeconds(9));

    controller.restore(StoredSession.of(controller));
    ui.advance(60_000);
    assertThat(List.of(status(), detail()))
        .containsExactly("Paused", "The clock waits for your move");
    play("i9");
    ui.advance(10_200);
    assertThat(detail()).isEqualTo("White wins on time");
  }

  private static Session swap2(Participant first, Participant second) {
    return Session.start(
        new Setup(first, second, OpeningProtocol.SWAP2, TimeControl.none()),
        Game.start(Rules.standard()));
  }
}
