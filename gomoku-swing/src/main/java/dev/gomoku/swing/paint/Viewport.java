package dev.gomoku.swing.paint;

import dev.gomoku.core.Cell;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Insets;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * Converts between the units of an area inside a border and the screen's own pixels.
 *
 * @param scale the pixels in one unit
 */
public record Viewport(BoardGeometry geometry, int left, int top, double scale) {
  public static Viewport of(Container area, TurnedBoard board) {
    GraphicsConfiguration screen = area.getGraphicsConfiguration();
    double scale = screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    Insets border = area.getInsets();
    int width = Math.max(1, area.getWidth() - border.left - border.right);
    int height = Math.max(1, area.getHeight() - border.top - border.bottom);
    BoardGeometry geometry =
        new BoardGeometry(board, (int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
    return new Viewport(geometry, border.left, border.top, scale);
  }

  /** Returns the size of an area that has so much room inside its border. */
  public static Dimension outerSize(Container area, BoardGeometry inside) {
    Insets border = area.getInsets();
    return new Dimension(
        inside.width() + border.left + border.right, inside.height() + border.top + border.bottom);
  }

  public Optional<Cell> cellAt(Point2D place) {
    return geometry.cellAt((place.getX() - left) * scale, (place.getY() - top) * scale);
  }

  public Rectangle2D boundsOf(Cell cell) {
    Point2D center = geometry.center(cell);
    double side = geometry.pitch() / scale;
    return new Rectangle2D.Double(
        left + center.getX() / scale - side / 2,
        top + center.getY() / scale - side / 2,
        side,
        side);
  }

  /** Returns new graphics whose units are the geometry's pixels. */
  public Graphics2D inPixels(Graphics2D g) {
    Graphics2D pixels = (Graphics2D) g.create();
    pixels.translate(left, top);
    pixels.scale(1 / scale, 1 / scale);
    AffineTransform now = pixels.getTransform();
    if (Math.hypot(now.getScaleX() - 1, now.getScaleY() - 1) < 1e-6) {
      // At a scale such as 125% the origin may fall between pixels, which would blur everything.
      pixels.setTransform(
          AffineTransform.getTranslateInstance(
              Math.floor(now.getTranslateX()), Math.floor(now.getTranslateY())));
    }
    return pixels;
  }
}
