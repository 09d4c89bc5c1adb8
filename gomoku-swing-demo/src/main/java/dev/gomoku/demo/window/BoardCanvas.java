package dev.gomoku.demo.window;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Symmetry;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.swing.BoardPanel;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.Timer;

/** The library's board, joined to the controller. {@link ReplayKeys} adds to its keys. */
@SuppressWarnings("serial")
final class BoardCanvas extends BoardPanel {
  private static final int BANNER_MILLIS = 4000;

  private final Context context;
  private final Controller controller;
  private final Timer bannerTime = new Timer(BANNER_MILLIS, tick -> hideBanner());

  BoardCanvas(Context context) {
    this.context = context;
    this.controller = context.controller();
    Widgets.named(this, "board", context.text("board.name"));
    bannerTime.setRepeats(false);
    setLayout(null);
    setBackground(Look.color("table"));
    setTheme(context.preferences().theme());
    setCellDescriber(this::wordsFor);
    onCell(controller.turns()::place);
    addPropertyChangeListener("pointer", moved -> refresh());
    ReplayKeys.attach(this, controller);
  }

  void refresh() {
    if (!controller.shown().equals(getGame())) {
      hideBanner();
    }
    setGame(controller.shown());
    setOverlay(new BoardMarks(context).overlay(getPointer()));
    setPreviewEnabled(controller.turns().canPlace());
  }

  /** Turns the board once more, as it lies now. */
  void turn(Symmetry symmetry) {
    setOrientation(getOrientation().andThen(symmetry));
  }

  /** Turns the board so that an image of the position lies where the position did. */
  void keepStonesInPlace(Symmetry toFormer) {
    setOrientation(toFormer.andThen(getOrientation()));
    // The pointer's cell is now somewhere else than under the mouse.
    setPointer(null);
  }

  private String wordsFor(Cell cell) {
    Optional<String> stone = getGame().board().stoneAt(cell).map(context.names()::side);
    return context.names().move(cell) + ", " + stone.orElse(context.text("board.empty"));
  }

  /** Shows the result for a moment, on the half of the board away from the stones that decided. */
  void announceEnd() {
    List<Cell> deciding = getGame().outcome().map(Outcome::cells).orElse(List.of());
    boolean low =
        2
                * deciding.stream()
                    .mapToDouble(cell -> boundsOf(cell).getMaxY())
                    .average()
                    .orElse(getHeight())
            < getHeight();
    JPanel banner =
        new Form()
            .row(
                Widgets.centered(
                    context.commentary().result(controller.session()),
                    "font: bold +14; foreground: #f3cf7a"))
            .row(
                Widgets.centered(
                    context.commentary().reason(controller.session()), "foreground: #e8e8e8"))
            .panel();
    Widgets.styled(banner, "arc: 24; background: #23201c; border: 12,40,14,40");
    removeAll();
    add(banner).setSize(banner.getPreferredSize());
    banner.setLocation(
        (getWidth() - banner.getWidth()) / 2,
        (getHeight() - banner.getHeight()) * (low ? 9 : 1) / 10);
    bannerTime.restart();
    revalidate();
  }

  private void hideBanner() {
    removeAll();
    repaint();
  }
}
