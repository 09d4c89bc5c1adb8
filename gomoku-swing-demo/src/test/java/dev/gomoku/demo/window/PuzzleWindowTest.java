package dev.gomoku.demo.window;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.swing.BoardPanel;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import javax.swing.JComboBox;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

class PuzzleWindowTest extends OnScreen {
  @Test
  void aMissedWinOfTheGameIsFailedAndThenSolved() {
    twoHumansAfter(Rules.freestyle(), "f8 a1 g8 a4 h6 o1 h7 o4 c14");
    user.press(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_N);
    user.awaitFocusOn("puzzle-board");
    JComboBox<?> source = (JComboBox<?>) user.find("puzzle-source");
    onEventThread(() -> source.setSelectedIndex(source.getItemCount() - 1));
    user.await(() -> board().getGame().board().stoneCount() == 8);

    play("a15");
    user.await(
        () ->
            board().getGame().ply() == 2 && User.showing("puzzle-again").orElseThrow().isEnabled());
    user.click("puzzle-again");
    play("h8");
    user.await(() -> text("puzzle-answer").startsWith("Right."));
    boolean isRowOpen =
        board().getGame().board().stoneAt(8, 7).isEmpty()
            && board().getGame().board().stoneAt(4, 7).isEmpty();
    play(isRowOpen ? "i8" : "h9");
    user.await(() -> board().getGame().ply(), 4);
    Cell reply = (Cell) board().getGame().lastMove().orElseThrow();
    play(isRowOpen ? (reply.x() == 4 ? "j8" : "e8") : (reply.y() == 4 ? "h10" : "h5"));
    user.await(() -> text("puzzle-answer"), "Solved.");

    user.press(KeyEvent.VK_ESCAPE);
    user.awaitFocusOn("board");
    awaitMoves("f8 a1 g8 a4 h6 o1 h7 o4 c14");
  }

  private BoardPanel board() {
    return (BoardPanel) User.showing("puzzle-board").orElseThrow();
  }

  private String text(String name) {
    return ((JTextArea) User.showing(name).orElseThrow()).getText();
  }

  private void play(String cell) {
    BoardPanel board = board();
    Rectangle2D square = User.onEventThread(() -> board.boundsOf(Cell.parse(cell)));
    user.point(
        "puzzle-board",
        square.getCenterX() / board.getWidth(),
        square.getCenterY() / board.getHeight());
    user.click();
  }
}
