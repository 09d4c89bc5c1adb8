package dev.gomoku.demo.paint;

import dev.gomoku.core.Cell;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/**
 * The announcement of a game's end, on a plate over the board.
 *
 * @param keepClear the stones that the plate should not hide
 */
public record Banner(String headline, String detail, List<Cell> keepClear) {
  private static final Color PLATE = new Color(0x23201C);
  private static final Color GOLD = new Color(0xF3CF7A);

  /** Paints the plate on the half of the board that is further from the stones to keep clear. */
  public void paint(Graphics2D g, BoardGeometry geometry, Font base) {
    Rectangle board = geometry.surface();
    float unit = Math.min(geometry.width(), geometry.height()) / 22f;
    Font large = base.deriveFont(Font.BOLD, unit);
    Font small = base.deriveFont(Math.max(10, 0.46f * unit));
    double width =
        Math.max(Lettering.width(g, large, headline), Lettering.width(g, small, detail)) + 3 * unit;
    double stonesY =
        keepClear.stream()
            .mapToDouble(cell -> geometry.center(cell).getY())
            .average()
            .orElse(board.getMaxY());
    double y = board.y + board.height * (stonesY < board.getCenterY() ? 0.85 : 0.15);
    double x = board.getCenterX();

    RoundRectangle2D plate =
        new RoundRectangle2D.Double(
            x - width / 2, y - 1.45 * unit, width, 2.9 * unit, 0.8 * unit, 0.8 * unit);
    g.setColor(PLATE);
    g.fill(plate);
    g.setColor(Colors.withAlpha(GOLD, 0.7));
    g.setStroke(new BasicStroke(unit / 24));
    g.draw(plate);
    g.setColor(GOLD);
    Lettering.center(g, large, headline, x, y - 0.38 * unit);
    g.setColor(Colors.withAlpha(Color.WHITE, 0.85));
    Lettering.center(g, small, detail, x, y + 0.72 * unit);
  }
}
