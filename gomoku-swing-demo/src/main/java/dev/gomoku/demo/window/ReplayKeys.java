package dev.gomoku.demo.window;

import dev.gomoku.demo.play.Controller;
import dev.gomoku.swing.BoardPanel;
import java.awt.event.ActionEvent;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.KeyStroke;

/** Lets the wheel walk the tree, and the board's keys too whenever no game waits for a move. */
final class ReplayKeys {
  private ReplayKeys() {}

  static void attach(BoardPanel board, Controller controller) {
    BooleanSupplier replaying = () -> controller.replay().isActive();
    BooleanSupplier browsing =
        () ->
            replaying.getAsBoolean()
                || controller.session().live().isOver()
                || controller.session().isBrowsing();
    divert(board, "left", browsing, () -> controller.replay().step(-1));
    divert(board, "right", browsing, () -> controller.replay().step(1));
    divert(board, "up", browsing, () -> controller.tree().switchBranch(-1));
    divert(board, "down", browsing, () -> controller.tree().switchBranch(1));
    divert(
        board,
        "choose",
        () -> replaying.getAsBoolean() && board.getPointer().isEmpty(),
        () -> controller.replay().toggle());
    // With Shift, the arrows always move the pointer, so that the keyboard can start a variation.
    Stream.of("LEFT", "RIGHT", "UP", "DOWN")
        .forEach(
            key ->
                board
                    .getInputMap()
                    .put(KeyStroke.getKeyStroke("shift " + key), key.toLowerCase(Locale.ROOT)));
    board.addMouseWheelListener(
        turn -> {
          if (turn.getWheelRotation() != 0) {
            controller.replay().step(turn.getWheelRotation());
          }
        });
    board.registerKeyboardAction(
        press -> controller.replay().end(),
        KeyStroke.getKeyStroke("ESCAPE"),
        JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  @SuppressWarnings("serial")
  private static void divert(BoardPanel board, String name, BooleanSupplier when, Runnable other) {
    Action usual = board.getActionMap().get(name);
    Action diverted =
        new AbstractAction(name) {
          @Override
          public void actionPerformed(ActionEvent press) {
            if (when.getAsBoolean() && (press.getModifiers() & ActionEvent.SHIFT_MASK) == 0) {
              other.run();
            } else {
              usual.actionPerformed(press);
            }
          }
        };
    board.getActionMap().put(name, diverted);
  }
}
