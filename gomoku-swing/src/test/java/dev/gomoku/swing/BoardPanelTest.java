package dev.gomoku.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.picture.Overlay;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.event.ActionEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The panel is never shown here, so no other thread touches it. */
class BoardPanelTest {
  private final BoardPanel panel = new BoardPanel();
  private final List<Cell> chosen = new ArrayList<>();
  private final Consumer<Cell> listener = chosen::add;

  @BeforeEach
  void listenInsideAnUnevenBorder() {
    panel.setBorder(BorderFactory.createEmptyBorder(30, 50, 0, 0));
    panel.setSize(260, 240);
    panel.onCell(listener);
  }

  @Test
  void theLeftButtonChoosesPointsTakenOrNot() {
    panel.setGame(panel.getGame().play("a1"));
    mouse(MouseEvent.MOUSE_PRESSED, "a1", MouseEvent.BUTTON1);
    mouse(MouseEvent.MOUSE_PRESSED, "o15", MouseEvent.BUTTON1);
    mouse(MouseEvent.MOUSE_PRESSED, "b2", MouseEvent.BUTTON3);
    mouse(MouseEvent.MOUSE_PRESSED, "p1", MouseEvent.BUTTON1);
    panel.setEnabled(false);
    mouse(MouseEvent.MOUSE_PRESSED, "c3", MouseEvent.BUTTON1);
    panel.setEnabled(true);
    panel.removeCellListener(listener);
    mouse(MouseEvent.MOUSE_PRESSED, "d4", MouseEvent.BUTTON1);

    assertThat(chosen).map(Cell::toString).containsExactly("a1", "o15");
  }

  @Test
  void theKeysShowThePointerBeforeTheyChooseAndStopAtTheEdge() {
    panel.setGame(Game.start(Rules.freestyle(), BoardSize.square(5)));
    press(
        "ENTER", "ENTER", "LEFT", "LEFT", "LEFT", "UP", "SPACE", "RIGHT", "DOWN", "DOWN", "ENTER");

    assertThat(chosen).map(Cell::toString).containsExactly("c3", "a4", "b2");
  }

  @Test
  void aTurnedBoardKeepsItsCellsNamesAndTheArrowsTheirDirections() {
    panel.setGame(Game.start(Rules.freestyle(), new BoardSize(5, 9)));
    panel.setOrientation(Symmetry.ROTATE_90);

    Rectangle2D a1 = panel.boundsOf(Cell.parse("a1"));
    Rectangle2D e9 = panel.boundsOf(Cell.parse("e9"));
    assertThat(a1.getX() - e9.getX()).isEqualTo(8 * a1.getWidth());
    assertThat(a1.getY() - e9.getY()).isEqualTo(4 * a1.getWidth());
    assertThat(panel.getPreferredSize().width).isGreaterThan(panel.getPreferredSize().height);

    press("ENTER", "LEFT", "ENTER", "UP", "UP", "UP", "ENTER");
    assertThat(chosen).map(Cell::toString).containsExactly("c6", "e6");
    for (Symmetry orientation : Symmetry.values()) {
      panel.setOrientation(orientation);
      mouse(MouseEvent.MOUSE_PRESSED, "b7", MouseEvent.BUTTON1);
      assertThat(chosen.remove(2)).hasToString("b7");
    }
  }

  @Test
  void thePointerIsReportedAndLeavesWithItsPoint() {
    List<String> seen = new ArrayList<>();
    panel.addPropertyChangeListener("pointer", now -> seen.add(String.valueOf(now.getNewValue())));
    mouse(MouseEvent.MOUSE_MOVED, "o15", MouseEvent.NOBUTTON);
    mouse(MouseEvent.MOUSE_MOVED, "o15", MouseEvent.NOBUTTON);
    panel.setGame(Game.start(Rules.freestyle(), BoardSize.square(9)));
    mouse(MouseEvent.MOUSE_EXITED, "a1", MouseEvent.NOBUTTON);

    assertThat(seen).containsExactly("o15", "null");
  }

  @Test
  void aScreenReaderIsToldOfThePointerOrTheLastMove() {
    panel.setGame(Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1"));
    assertThat(panel.getAccessibleContext().getAccessibleName()).isEqualTo("Board");
    assertThat(description()).isEqualTo("G1, White");
    press("ENTER");
    panel.setOverlay(Overlay.defaults().withLabel(Cell.parse("h8"), "a long label"));
    assertThat(description()).isEqualTo("H8, empty, forbidden: double-three, a long label");
    panel.setCellDescriber(cell -> "Feld " + cell);
    assertThat(description()).isEqualTo("Feld h8");
  }

  @Test
  void stonesAndThePreviewArePaintedWhereClicksLand() {
    panel.setBackground(Color.GREEN);
    panel.setGame(panel.getGame().play("a1 o15"));
    int bare = brightnessNear("c3");
    panel.setPointer(Cell.parse("c3"));

    assertThat(painted().getRGB(51, 31)).isEqualTo(Color.GREEN.getRGB());
    assertThat(brightnessNear("a1")).isLessThan(80);
    assertThat(brightnessNear("c3")).isBetween(80, bare - 40);
    panel.setPreviewEnabled(false);
    assertThat(brightnessNear("c3")).isEqualTo(bare);
  }

  @Test
  void thePreferredSizeFollowsTheBoardUntilItIsSet() {
    assertThat(panel.getPreferredSize()).isEqualTo(new Dimension(616 + 50, 616 + 30));
    panel.setGame(Game.start(Rules.freestyle(), new BoardSize(26, 13)));
    assertThat(panel.getPreferredSize()).isEqualTo(new Dimension(700 + 50, 377 + 30));
    panel.setPreferredSize(new Dimension(1, 2));
    assertThat(panel.getPreferredSize()).isEqualTo(new Dimension(1, 2));
  }

  private String description() {
    return panel.getAccessibleContext().getAccessibleDescription();
  }

  private BufferedImage painted() {
    BufferedImage image = new BufferedImage(260, 240, BufferedImage.TYPE_INT_RGB);
    panel.paint(image.createGraphics());
    return image;
  }

  private int brightnessNear(String cell) {
    Rectangle2D square = panel.boundsOf(Cell.parse(cell));
    int rgb = painted().getRGB((int) square.getCenterX() + 2, (int) square.getCenterY() + 2);
    return new Color(rgb).getRed();
  }

  private void mouse(int kind, String cell, int button) {
    Rectangle2D square = panel.boundsOf(Cell.parse(cell));
    int x = (int) square.getCenterX();
    int y = (int) square.getCenterY();
    panel.dispatchEvent(new MouseEvent(panel, kind, 0, 0, x, y, 1, false, button));
  }

  private void press(String... keys) {
    for (String key : keys) {
      panel
          .getActionForKeyStroke(KeyStroke.getKeyStroke(key))
          .actionPerformed(new ActionEvent(panel, 0, key));
    }
  }
}
