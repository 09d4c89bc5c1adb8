package dev.gomoku.swing.input;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.swing.BoardPanel;
import dev.gomoku.swing.paint.TurnedBoard;
import java.awt.event.ActionEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Turns the mouse and the keys over a board into moves of its pointer, and chosen points. */
public final class BoardInput extends MouseAdapter {
  private final BoardPanel panel;
  private final Consumer<Cell> choose;

  private BoardInput(BoardPanel panel, Consumer<Cell> choose) {
    this.panel = panel;
    this.choose = choose;
  }

  public static void attach(BoardPanel panel, Consumer<Cell> choose) {
    BoardInput input = new BoardInput(panel, choose);
    panel.addMouseListener(input);
    panel.addMouseMotionListener(input);
    input.bind("left", () -> input.arrow(-1, 0), "LEFT", "KP_LEFT");
    input.bind("right", () -> input.arrow(1, 0), "RIGHT", "KP_RIGHT");
    input.bind("up", () -> input.arrow(0, 1), "UP", "KP_UP");
    input.bind("down", () -> input.arrow(0, -1), "DOWN", "KP_DOWN");
    input.bind("choose", input::enter, "ENTER", "SPACE");
  }

  @SuppressWarnings("serial")
  private void bind(String name, Runnable action, String... keys) {
    for (String key : keys) {
      panel.getInputMap().put(KeyStroke.getKeyStroke(key), name);
    }
    panel
        .getActionMap()
        .put(
            name,
            new AbstractAction(name) {
              @Override
              public void actionPerformed(ActionEvent press) {
                action.run();
              }
            });
  }

  private void arrow(int dx, int dy) {
    BoardSize size = panel.getGame().size();
    Cell from = panel.getPointer().orElse(size.center());
    TurnedBoard board = new TurnedBoard(size, panel.getOrientation());
    Cell shown = board.shown(from);
    panel.setPointer(board.cellAt(shown.x() + dx, shown.y() + dy).orElse(from));
  }

  /** The first press only brings the pointer out, so that no stone lands unseen. */
  private void enter() {
    panel.getPointer().ifPresentOrElse(choose, () -> arrow(0, 0));
  }

  @Override
  public void mousePressed(MouseEvent press) {
    if (panel.isEnabled()) {
      panel.requestFocusInWindow();
      if (SwingUtilities.isLeftMouseButton(press) && !press.isPopupTrigger()) {
        panel.cellAt(press.getPoint()).ifPresent(choose);
      }
    }
  }

  @Override
  public void mouseMoved(MouseEvent move) {
    panel.setPointer(panel.isEnabled() ? panel.cellAt(move.getPoint()).orElse(null) : null);
  }

  @Override
  public void mouseDragged(MouseEvent drag) {
    mouseMoved(drag);
  }

  @Override
  public void mouseExited(MouseEvent exit) {
    panel.setPointer(null);
  }
}
