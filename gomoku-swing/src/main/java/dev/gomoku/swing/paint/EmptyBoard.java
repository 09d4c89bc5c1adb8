package dev.gomoku.swing.paint;

import dev.gomoku.core.Cell;
import dev.gomoku.core.picture.scene.StarPoints;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.TexturePaint;
import java.awt.geom.Area;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** The part of the picture that no move changes: the slab, its grid and its coordinates. */
final class EmptyBoard {
  private static final int SHADOW_LAYERS = 10;
  private static final int SMALLEST_LEGIBLE_TEXT = 7;

  private final BoardGeometry geometry;
  private final int pitch;
  private final Color ink;
  private final BufferedImage image;

  EmptyBoard(BoardGeometry geometry, Theme theme, Font font) {
    this.geometry = geometry;
    this.pitch = geometry.pitch();
    Rectangle top = geometry.surface();
    BufferedImage surface = theme.surface(top.width, top.height);
    this.ink = Theme.inkFor(surface);
    this.image =
        new BufferedImage(geometry.width(), geometry.height(), BufferedImage.TYPE_INT_ARGB_PRE);

    Graphics2D g = Images.smooth(image.createGraphics());
    paintSlab(g, top, surface);
    paintGrid(g);
    paintCoordinates(g, font);
    g.dispose();
  }

  BufferedImage image() {
    return image;
  }

  Color ink() {
    return ink;
  }

  private void paintSlab(Graphics2D g, Rectangle top, BufferedImage surface) {
    double thickness = 0.13 * pitch;
    g.setColor(Colors.withAlpha(Color.BLACK, 0.028));
    for (int layer = 0; layer < SHADOW_LAYERS; layer++) {
      g.fill(outline(top, 1.3 * thickness, 0.26 * pitch * layer / SHADOW_LAYERS));
    }
    int average = Images.cover(surface, 1, 1).getRGB(0, 0);
    g.setColor(new Color(Colors.mix(average, 0x1A0C00, 0.42)));
    g.fill(outline(top, thickness, 0));

    RoundRectangle2D face = outline(top, 0, 0);
    g.setPaint(new TexturePaint(surface, top));
    g.fill(face);
    g.setPaint(
        diagonal(top, Colors.withAlpha(Color.WHITE, 0.07), Colors.withAlpha(Color.BLACK, 0.07)));
    g.fill(face);
    g.setStroke(new BasicStroke(geometry.lineWidth()));
    g.setPaint(
        diagonal(top, Colors.withAlpha(Color.WHITE, 0.4), Colors.withAlpha(Color.WHITE, 0.1)));
    g.draw(outline(top, 0, -geometry.lineWidth() / 2.0));
  }

  private static GradientPaint diagonal(Rectangle area, Color topLeft, Color bottomRight) {
    return new GradientPaint(
        area.x, area.y, topLeft, area.x + area.width, area.y + area.height, bottomRight);
  }

  private RoundRectangle2D outline(Rectangle top, double drop, double spread) {
    double arc = 0.36 * pitch + 2 * spread;
    return new RoundRectangle2D.Double(
        top.x - spread,
        top.y + drop - spread,
        top.width + 2 * spread,
        top.height + 2 * spread,
        arc,
        arc);
  }

  private void paintGrid(Graphics2D g) {
    Rectangle grid = geometry.grid();
    int line = geometry.lineWidth();
    int frame = pitch >= 20 ? line : 0;
    // One shape, so that the translucent ink is no darker where lines cross.
    Area lines =
        new Area(
            new Rectangle(
                grid.x - frame,
                grid.y - frame,
                grid.width + line + 2 * frame,
                grid.height + line + 2 * frame));
    lines.subtract(new Area(new Rectangle(grid.x, grid.y, grid.width, grid.height)));
    for (int x = 0; x < grid.width; x += pitch) {
      lines.add(new Area(new Rectangle(grid.x + x, grid.y, line, grid.height)));
    }
    for (int y = 0; y < grid.height; y += pitch) {
      lines.add(new Area(new Rectangle(grid.x, grid.y + y, grid.width, line)));
    }
    g.setColor(Colors.withAlpha(ink, 0.66));
    g.fill(lines);
    g.setColor(Colors.withAlpha(ink, 0.94));
    for (Cell star : StarPoints.of(geometry.size())) {
      g.fill(geometry.circle(star, Math.max(0.085, 1.8 / pitch)));
    }
  }

  private void paintCoordinates(Graphics2D g, Font base) {
    float height =
        Math.min(
            Math.max(0.29f * pitch, Math.min(11, 0.48f * pitch)),
            geometry.surface().height / 36f + 3);
    if (height < SMALLEST_LEGIBLE_TEXT) {
      return;
    }
    Font font = base.deriveFont(height);
    g.setColor(Colors.withAlpha(ink, 0.9));
    int columns = geometry.size().width();
    int rows = geometry.size().height();
    for (int x = 0; x < columns; x++) {
      nameLine(g, font, String.valueOf((char) ('A' + x)), Cell.of(x, 0), Cell.of(x, rows - 1));
    }
    for (int y = 0; y < rows; y++) {
      nameLine(g, font, String.valueOf(y + 1), Cell.of(0, y), Cell.of(columns - 1, y));
    }
  }

  /** Writes a name beyond both ends of a line, whichever way that runs on the screen. */
  private void nameLine(Graphics2D g, Font font, String name, Cell oneEnd, Cell otherEnd) {
    Rectangle grid = geometry.grid();
    double gap = 0.78 * pitch;
    Point2D end = geometry.center(oneEnd);
    if (geometry.board().shown(oneEnd).x() == geometry.board().shown(otherEnd).x()) {
      Lettering.center(g, font, name, end.getX(), grid.y - gap);
      Lettering.center(g, font, name, end.getX(), grid.getMaxY() + gap);
    } else {
      Lettering.center(g, font, name, grid.x - gap, end.getY());
      Lettering.center(g, font, name, grid.getMaxX() + gap, end.getY());
    }
  }
}
