package dev.gomoku.demo.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Cell;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordCursor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReplayTest extends ControllerRig {
  private ReplayCursor replay;

  @BeforeEach
  void playFourMoves() {
    start(HUMAN, COMPUTER);
    play("h8 i8");
    replay = controller.replay();
  }

  @Test
  void runsAtHalfASecondAMoveAndEndsInTheGame() {
    replay.start();
    ui.advance(499);
    assertThat(status()).isEqualTo("Replay: move 0 of 4");
    ui.advance(1);
    assertThat(moves()).isEqualTo("h8");
    ui.advance(1500);
    assertThat(status()).isEqualTo("Your turn (Black)");
    assertThat(ui.hasTimers()).isFalse();
  }

  @Test
  void pausesStepsAndStaysWithinTheGame() {
    replay.start();
    ui.advance(500);
    replay.toggle();
    ui.advance(5000);
    assertThat(moves()).isEqualTo("h8");

    replay.step(1);
    assertThat(moves()).isEqualTo("h8 a1");
    replay.toggle();
    ui.advance(500);
    assertThat(moves()).isEqualTo("h8 a1 i8");
    replay.step(-9);
    assertThat(moves()).isEmpty();
    replay.seek(99);
    assertThat(replay.ply()).isEqualTo(4);
  }

  @Test
  void holdsTheComputerStill() {

    controller.turns().place(Cell.parse("j8"));
    replay.seek(2);
    assertThat(ui.hasTimers()).isFalse();

    replay.end();
    awaitComputer();
    assertThat(moves()).isEqualTo("h8 a1 i8 a2 j8 a3");
  }

  @Test
  void undoStepsBackAndNeverJumpsForward() {
    replay.start();
    ui.advance(1000);
    controller.turns().travel(-1);
    ui.advance(5000);
    assertThat(moves()).isEqualTo("h8");
  }

  @Test
  void aMoveInItStartsAVariationThatTheComputerAnswers() {
    replay.seek(2);
    play("c3");
    assertThat(moves()).isEqualTo("h8 a1 c3 a2");
    assertThat(controller.session().record().game()).hasToString("h8 a1 c3 a2");
    replay.seek(3);
    controller.tree().switchBranch(1);
    replay.end();
    assertThat(moves()).isEqualTo("h8 a1 i8 a2");
  }

  @Test
  void aGameResignedAfterAnUndoEndsThereAndKeepsWhatWasTakenBack() {
    controller.turns().travel(-1);
    controller.turns().resign();
    GameRecord record = controller.session().record();
    assertThat(record.game()).isEqualTo(controller.shown());
    assertThat(RecordCursor.of(record).end()).hasToString("h8 a1 i8 a2");
  }
}
