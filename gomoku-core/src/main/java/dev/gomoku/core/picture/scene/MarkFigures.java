package dev.gomoku.core.picture.scene;

import dev.gomoku.core.Cell;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.picture.scene.Figure.Disc;
import dev.gomoku.core.picture.scene.Figure.Offset;
import dev.gomoku.core.picture.scene.Figure.Polyline;
import dev.gomoku.core.picture.scene.Figure.Ring;
import java.util.ArrayList;
import java.util.List;

/** What each shape of mark is made of. */
final class MarkFigures {
  private static final double STONE_RADIUS = 0.47;
  private static final int OPAQUE = 0xFF000000;
  private static final int HALO = 0x8CFFFFFF;
  private static final List<Offset> CROSS = corners(0.16, -1, -1, 1, 1, 0, 0, -1, 1, 1, -1);
  private static final List<Offset> SQUARE = corners(0.19, -1, -1, 1, -1, 1, 1, -1, 1, -1, -1);
  private static final List<Offset> TRIANGLE = corners(0.28, 0, -1, 0.87, 0.5, -0.87, 0.5, 0, -1);

  private MarkFigures() {}

  /** Takes a mark, and whether its point is without a stone, a ghost or a label. */
  static List<Figure> of(Overlay.Mark mark, boolean bare) {
    Cell cell = mark.cell();
    int color = OPAQUE | mark.rgb();
    return switch (mark.shape()) {
      case DOT -> List.of(new Disc(cell, 0.125, color));
      case RING -> List.of(ring(cell, bare ? 0.2 : STONE_RADIUS, color));
      case DISC -> List.of(new Disc(cell, 0.44, color));
      case TARGET ->
          List.of(new Disc(cell, 0.4, HALO), ring(cell, 0.4, color), new Disc(cell, 0.17, color));
      case CROSS -> withHalo(cell, CROSS, color);
      case SQUARE -> withHalo(cell, SQUARE, color);
      case TRIANGLE -> withHalo(cell, TRIANGLE, color);
    };
  }

  static Figure ring(Cell cell, double radius, int rgb) {
    return new Ring(cell, radius, 0.065, OPAQUE | rgb);
  }

  /** Returns a filled box with round corners, as an outline and a stroke through its middle. */
  static Figure box(Cell cell, double width, double height, int rgb) {
    double stroke = 0.38 * height;
    double x = (width - stroke) / 2;
    double y = (height - stroke) / 2;
    return new Polyline(
        cell, corners(1, -x, 0, -x, -y, x, -y, x, y, -x, y, -x, 0, x, 0), stroke, OPAQUE | rgb);
  }

  /** The halo sets thin lines off from the grid, and from a dark board. */
  private static List<Figure> withHalo(Cell cell, List<Offset> corners, int color) {
    return List.of(
        new Polyline(cell, corners, 0.14, HALO), new Polyline(cell, corners, 0.08, color));
  }

  private static List<Offset> corners(double scale, double... pairs) {
    List<Offset> corners = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      corners.add(new Offset(scale * pairs[i], scale * pairs[i + 1]));
    }
    return List.copyOf(corners);
  }
}
