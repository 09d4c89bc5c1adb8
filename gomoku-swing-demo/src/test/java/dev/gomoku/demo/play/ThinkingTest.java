package dev.gomoku.demo.play;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.records.Records;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThinkingTest extends ControllerRig {
  private static final Cell H8 = Cell.parse("h8");

  /** Thinks until it is stopped. */
  private static final class Brooder implements Strategy {
    final CountDownLatch started = new CountDownLatch(1);
    final CountDownLatch closed = new CountDownLatch(1);

    @Override
    public Move chooseMove(Position position, SearchContext context) {
      started.countDown();
      while (!context.stop().isRequested()) {
        LockSupport.parkNanos(1_000_000);
      }
      return position.legalMoves().get(0);
    }

    @Override
    public void close() {
      closed.countDown();
    }
  }

  @Test
  void aClickWhileTheComputerThinksPlacesNothing() {
    start(HUMAN, COMPUTER);
    controller.turns().place(H8);
    controller.turns().place(Cell.parse("i9"));
    assertThat(status()).isEqualTo("White is thinking…");
    awaitComputer();
    assertThat(moves()).isEqualTo("h8 a1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"undo", "new game", "resign", "replay", "close"})
  void anAnswerAlreadyOnItsWayNeverLands(String interruption) {
    start(HUMAN, COMPUTER);
    controller.turns().place(H8);
    Runnable lateAnswer = ui.nextResult();

    switch (interruption) {
      case "undo" -> controller.turns().travel(-1);
      case "new game" -> start(HUMAN, COMPUTER);
      case "resign" -> controller.turns().resign();
      case "replay" -> controller.replay().seek(0);
      default -> controller.close();
    }
    if (!interruption.equals("close")) {
      controller.turns().place(Cell.parse("c3"));
    }
    Game before = controller.session().game();
    lateAnswer.run();

    assertThat(controller.session().game()).isEqualTo(before);
  }

  @Test
  void leavingAGameStopsItsSearchAndClosesItsStrategy() throws InterruptedException {
    Brooder brooder = new Brooder();
    strategies = level -> brooder;
    start(COMPUTER, HUMAN);
    ui.advance(1000);
    assertThat(brooder.started.await(60, SECONDS)).isTrue();

    start(HUMAN, HUMAN);

    assertThat(brooder.closed.await(60, SECONDS)).isTrue();
  }

  @Test
  void redoAfterAnUndoDuringThinkingThinksAgain() {
    start(HUMAN, COMPUTER);
    controller.turns().place(H8);
    controller.turns().travel(-1);
    controller.turns().travel(1);
    awaitComputer();
    assertThat(moves()).isEqualTo("h8 a1");
  }

  @Test
  void undoPausesTwoComputers() {
    start(COMPUTER, COMPUTER);
    ui.runUntil(() -> controller.shown().ply() == 3);

    controller.turns().travel(-1);
    assertThat(moves()).isEqualTo("a1 a2");
    assertThat(status()).isEqualTo("Paused");
    assertThat(ui.hasTimers()).isFalse();

    controller.setPaused(false);
    ui.runUntil(() -> controller.shown().ply() == 3);
  }

  @Test
  void anIllegalAnswerIsReportedAndLeavesTheGame() {
    strategies = level -> (position, context) -> H8;
    start(HUMAN, COMPUTER);
    controller.turns().place(H8);

    ui.runUntil(controller::isPaused);

    assertThat(moves()).isEqualTo("h8");
    assertThat(events).last().isInstanceOf(Event.Failed.class);
  }

  @Test
  void aHintGivesItsReasonUntilTheNextMove() {
    start(HUMAN, HUMAN);
    play("h8 g8 i8 h11 j8 i11 a1 j11 k8");
    controller.hint();
    ui.runUntil(() -> controller.coach().hint().isPresent());
    assertThat(detail())
        .isEqualTo(
            "Black has a four (H8 I8 J8 K8) and threatens to win at L8. L8 blocks the four.");

    play("l8");
    assertThat(controller.coach().hint()).isEmpty();
  }

  @Test
  void aLateHintIsDropped() {
    start(Session.start(Setup.BY_HAND, Game.start(Rules.freestyle()).play(BLACK_WINS).undo()));
    controller.hint();
    Runnable lateHint = ui.nextResult();
    play("a1");
    lateHint.run();
    assertThat(controller.coach().hint()).isEmpty();
  }

  @Test
  void aReviewNamesAnIgnoredFourAndItsBetterMoveIsPlayedOutAsAVariation() {
    start(HUMAN, HUMAN);
    play("h8 g8 i8 a1 j8 c1 k8 e1 l8");
    ui.runUntil(() -> controller.coach().review().isPresent());
    assertThat(english.notes(controller)).first().asString().startsWith("Turning point: ");
    controller.replay().seek(8);
    assertThat(english.notes(controller)).first().asString().startsWith("E1 ignored Black's four");
    controller.tree().playOutBetterMove();
    ui.runUntil(controller.replay()::isRunning);
    ui.advance(500);
    assertThat(moves()).endsWith("k8 l8");
    assertThat(controller.verdict()).isEmpty();
    controller.tree().showMainLine();
    controller.replay().end();
    assertThat(status()).isEqualTo("Black wins");
    assertThat(controller.verdict()).isPresent();
  }

  @Test
  void aReviewFillsInBackwardsAndSparesAProtocolsStonesPlayedOrOpened() throws Exception {
    Setup swap2 = new Setup(HUMAN, HUMAN, OpeningProtocol.SWAP2, TimeControl.none());
    start(Session.start(swap2, Game.start(Rules.standard())));
    play("h10 g10 k7");
    controller.turns().choose(OpeningAction.parse("white"));
    play("g11");
    controller.turns().resign();
    Coach coach = controller.coach();

    ui.runUntil(() -> !coach.reviewedMoves().isEmpty());
    assertThat(coach.reviewedMoves()).map(ReviewedMove::number).containsExactly(4);
    assertThat(controller.verdict()).isPresent();
    ui.runUntil(() -> coach.review().isPresent());
    assertThat(coach.reviewedMoves().get(2).mark()).isEmpty();

    String sgf = Records.toSgf(saving().record());
    assertThat(Records.parse(sgf).openingStones()).isEqualTo(3);
    for (String protocol : List.of("XP[swap2]", "")) {
      start(Session.open(Records.parse(sgf.replace("XP[swap2]", protocol))));
      ui.runUntil(() -> coach.review().isPresent());
      assertThat(coach.reviewedMoves().get(2).mark().isPresent()).isEqualTo(protocol.isEmpty());
    }
  }

  @Test
  void aHintInALostGameSaysSo() {
    start(HUMAN, HUMAN);
    play("h8 a1 i8 c1 j8 e1 k8");
    controller.hint();
    ui.runUntil(() -> controller.coach().hint().isPresent());
    assertThat(detail()).endsWith("The game is lost: Black can win next move.");
  }

  @Test
  void theAnalysisIsAlwaysOfThePositionShown() {
    start(HUMAN, HUMAN);
    play("h8 g8 i8 a1 j8 c1 k8 e1");
    controller.setAnalysing(true);
    ui.runUntil(() -> controller.coach().analysis().isPresent());
    assertThat(english.notes(controller)).contains("Wins in 1  L8");
    controller.replay().step(-1);
    assertThat(controller.coach().analysis()).isEmpty();
    ui.runUntil(() -> controller.coach().analysis().isPresent());
    assertThat(controller.coach().analysis().orElseThrow().score().side()).isEqualTo(Side.WHITE);
    controller.setAnalysing(false);
    assertThat(controller.coach().analysis()).isEmpty();
  }
}
