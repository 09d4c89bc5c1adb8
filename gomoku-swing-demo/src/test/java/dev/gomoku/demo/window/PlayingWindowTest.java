package dev.gomoku.demo.window;

import static java.awt.event.KeyEvent.VK_ALT;
import static java.awt.event.KeyEvent.VK_COMMA;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_G;
import static java.awt.event.KeyEvent.VK_HOME;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_N;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.demo.play.Participant;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.Setup;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Rectangle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicArrowButton;
import org.junit.jupiter.api.Test;

class PlayingWindowTest extends OnScreen {
  @Test
  void aGameIsWonAndReviewed() {
    assertThat(window.context().frame().getTitle()).isEqualTo("Gomoku");
    user.awaitText("status", "Black moves first");
    Setup players = Setup.of(Participant.HUMAN, Participant.ENGINE);
    Game begun = Game.start(Rules.freestyle()).play("d8 a1 e8 a2 f8 a3");
    onEventThread(() -> controller().start(Session.start(players, begun)));
    user.play("g8");
    user.await(() -> controller().shown().ply(), 8);
    user.play("h8 h12");
    user.awaitText("status", "You win");
    awaitMoves("d8 a1 e8 a2 f8 a3 g8 a4 h8");

    user.awaitText("chance", "Black's chance: 100%");
    user.point("graph", 0.35, 0.5);
    user.click();
    user.awaitText("status", "Replay: move 3 of 9");
  }

  @Test
  void cornersTakeStonesAndTheMarginAndBadPointsDoNot() {
    twoHumansAfter(Rules.renju(), "g8 b2 i8 d2 h7 f2 h9 k2");
    BoardCanvas board = (BoardCanvas) user.find("board");
    user.play("h8");
    user.awaitText(
        "detail", "That move is forbidden: it makes a double-three, two open threes at once.");
    user.play("g8");
    user.awaitText("detail", "That point is already taken.");

    user.point("o1", 0.8);
    user.click();
    user.play("a1");
    user.point("o1", 0.4);
    user.await(board::getPointer, Optional.of(Cell.parse("o1")));
    user.click();
    user.point("a15", -0.4);
    user.click();
    user.play("o15");
    awaitMoves("g8 b2 i8 d2 h7 f2 h9 k2 a1 o1 a15 o15");
  }

  @Test
  void aReplayRunsPausesStepsAndIsDragged() {
    twoHumansAfter(
        Rules.freestyle(), "a1 a3 c1 c3 e1 e3 g1 g3 i1 i3 k1 k3 m1 m3 o1 o3 a5 a7 c5 c7");
    user.click("replay");
    user.await(() -> controller().replay().isRunning() && controller().replay().ply() > 0);
    user.click("run-replay");
    user.await(() -> !controller().replay().isRunning());

    user.press(VK_HOME);
    user.awaitText("status", "Replay: move 0 of 20");
    user.click("next-move");
    user.press(VK_RIGHT);
    awaitMoves("a1 a3");
    user.drag("position", 0.13, 0.5);
    user.awaitText("status", "Replay: move 10 of 20");
    user.press(VK_ESCAPE);
    user.awaitText("status", "Black to move");
  }

  @Test
  void theKeyboardAloneSetsUpAndPlaysASwap2Game() {
    user.point("status", 0.5, 0.5);
    onEventThread(user.find("new-game")::requestFocusInWindow);
    user.awaitFocusOn("new-game");
    user.press(VK_SPACE);
    user.awaitFocusOn("black");
    user.press(VK_TAB);
    user.awaitFocusOn("white");
    user.press(VK_HOME);
    for (String field : List.of("rules", "size", "protocol")) {
      user.press(VK_TAB);
      Component next = user.find(field);
      user.await(
          () ->
              SwingUtilities.isDescendingFrom(
                  Objects.requireNonNullElse(User.focusOwner(), next.getParent()), next));
    }
    for (int step = 0; step < 4; step++) {
      user.press(VK_DOWN);
    }
    user.answer("new", VK_ENTER);
    user.await(
        () -> controller().session().setup(),
        new Setup(Participant.HUMAN, Participant.HUMAN, OpeningProtocol.SWAP2, TimeControl.none()));

    user.await(() -> ((BoardCanvas) User.focusOwner()).getPointer().isEmpty());
    Rectangle board = user.find("board").getBounds();
    for (int key : new int[] {VK_ENTER, VK_ENTER, VK_LEFT, VK_SPACE, VK_DOWN, VK_ENTER}) {
      user.press(key);
    }
    user.awaitFocusOn("choose-black");
    assertThat(user.find("board").getBounds()).isEqualTo(board);
    user.press(VK_ALT, VK_W);
    user.awaitFocusOn("board");
    user.press(VK_RIGHT);
    user.press(VK_ENTER);
    awaitMoves("h8 g8 g7 h7");
    user.shortcut(VK_Z);
    awaitMoves("h8 g8 g7");
    user.shortcut(VK_Y);
    user.shortcut(VK_G);
    user.answer("resign", VK_ENTER);
    user.awaitText("status", "White wins");
  }

  @Test
  void leavingOffersToSaveAndTheUnfinishedGameComesBack() {
    twoHumansAfter(Rules.freestyle(), "h8 g8 i8 h11 j8 i11 a1 j11 k8");
    user.click("hint");
    user.awaitText(
        "detail", "Black has a four (H8 I8 J8 K8) and threatens to win at L8. L8 blocks the four.");

    user.click("new-game");
    user.awaitFocusIn("new");
    user.press(VK_ENTER);
    user.answer("leave", VK_ESCAPE);
    user.click("exit");
    user.answer("unfinished", VK_ESCAPE);
    awaitMoves("h8 g8 i8 h11 j8 i11 a1 j11 k8");
    assertThat(closed).isFalse();

    user.click("exit");
    user.awaitFocusIn("unfinished");
    user.press(VK_ENTER);
    user.await(() -> closed);
    openWindow();
    awaitMoves("h8 g8 i8 h11 j8 i11 a1 j11 k8");
  }

  @Test
  void theClockStandsStillBehindEveryDialogAndEveryControlHasAName() {
    Setup timed = new Setup(Participant.HUMAN, Participant.HUMAN, null, TimeControl.parse("600s"));
    onEventThread(() -> controller().start(Session.start(timed, Game.start(Rules.freestyle()))));
    for (int key : new int[] {VK_S, VK_N, VK_COMMA}) {
      user.shortcut(key);
      user.await(
          () ->
              User.focusOwner() != null
                  && SwingUtilities.getWindowAncestor(User.focusOwner()) instanceof Dialog);
      user.awaitText("status", "Paused");
      // The file chooser's controls are the JDK's.
      if (key != VK_S) {
        assertThat(User.onEventThread(PlayingWindowTest::unnamedControls)).isEmpty();
      }
      user.press(VK_ESCAPE);
      user.awaitText("status", "Black moves first");
      user.awaitFocusOn("board");
    }
  }

  private static List<Component> unnamedControls() {
    return User.everything()
        .filter(
            part ->
                Stream.of(
                        AbstractButton.class,
                        JComboBox.class,
                        JSlider.class,
                        JList.class,
                        BoardCanvas.class)
                    .anyMatch(kind -> kind.isInstance(part)))
        .filter(control -> !(control instanceof BasicArrowButton))
        .filter(
            control ->
                Objects.toString(control.getAccessibleContext().getAccessibleName(), "").isBlank())
        .toList();
  }
}
