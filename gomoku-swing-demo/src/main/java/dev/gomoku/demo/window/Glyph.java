package dev.gomoku.demo.window;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import javax.swing.Icon;

/** The buttons' icons: line drawings on a grid of 16 by 16, in the colour of the button's text. */
enum Glyph {
  PLUS,
  CROSS,
  UNDO,
  REDO,
  BULB,
  CURVE,
  FLAG,
  AGAIN,
  DOOR,
  LIST,
  PLAY,
  PAUSE,
  FIRST,
  PREVIOUS,
  NEXT,
  LAST;

  Icon icon() {
    return new FlatAbstractIcon(16, 16, null) {
      @Override
      protected void paintIcon(Component button, Graphics2D g) {
        g.setColor(button.isEnabled() ? button.getForeground() : Look.color("disabled"));
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(outline());
      }
    };
  }

  private Path2D outline() {
    return switch (this) {
      case PLUS -> join(line(8, 3, 8, 13), line(3, 8, 13, 8));
      case CROSS -> join(line(4, 4, 12, 12), line(4, 12, 12, 4));
      case UNDO ->
          join(
              line(5.5, 2.5, 2.5, 5.5, 5.5, 8.5),
              line(2.5, 5.5, 9.5, 5.5),
              arc(9.5, 9.5, 4, -90, 180),
              line(9.5, 13.5, 6, 13.5));
      case BULB ->
          join(
              arc(8, 6, 4.5, -50, 280),
              line(5.1, 9.45, 6, 11.5, 10, 11.5, 10.9, 9.45),
              line(6.5, 14.3, 9.5, 14.3));
      case CURVE -> line(2, 12.5, 6, 7, 9.5, 10, 14, 3.5);
      case FLAG -> line(3.5, 14.5, 3.5, 2.5, 13, 2.5, 10.5, 6, 13, 9.5, 3.5, 9.5);
      case AGAIN -> join(arc(8, 8, 5.5, 200, 310), line(2.6, 2.2, 2.9, 5.6, 6.3, 5.4));
      case DOOR ->
          join(
              line(6.5, 2.5, 2.5, 2.5, 2.5, 13.5, 6.5, 13.5),
              line(6.5, 8, 14, 8),
              line(11, 5, 14, 8, 11, 11));
      case LIST -> join(line(3, 4, 13, 4), line(3, 8, 13, 8), line(3, 12, 13, 12));
      case PLAY -> line(4.5, 2.8, 13, 8, 4.5, 13.2, 4.5, 2.8);
      case PAUSE -> join(line(5, 3, 5, 13), line(11, 3, 11, 13));
      case PREVIOUS -> line(10, 3.5, 5.5, 8, 10, 12.5);
      case FIRST -> join(line(12, 3.5, 7.5, 8, 12, 12.5), line(4, 3.5, 4, 12.5));
      case REDO -> mirror(UNDO);
      case NEXT -> mirror(PREVIOUS);
      case LAST -> mirror(FIRST);
    };
  }

  private static Path2D line(double... xy) {
    Path2D path = new Path2D.Double();
    path.moveTo(xy[0], xy[1]);
    for (int i = 2; i < xy.length; i += 2) {
      path.lineTo(xy[i], xy[i + 1]);
    }
    return path;
  }

  private static Path2D arc(double x, double y, double radius, double fromDegrees, double degrees) {
    return new Path2D.Double(
        new Arc2D.Double(
            x - radius, y - radius, 2 * radius, 2 * radius, fromDegrees, degrees, Arc2D.OPEN));
  }

  private static Path2D join(Path2D... parts) {
    Path2D whole = new Path2D.Double();
    for (Path2D part : parts) {
      whole.append(part, false);
    }
    return whole;
  }

  private static Path2D mirror(Glyph original) {
    return new Path2D.Double(original.outline(), new AffineTransform(-1, 0, 0, 1, 16, 0));
  }
}
