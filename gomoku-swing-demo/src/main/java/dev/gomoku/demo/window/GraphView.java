package dev.gomoku.demo.window;

import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.play.Study;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import javax.swing.JPanel;

/** The review as a tug of war: the dark area is Black's win chance. A click goes to that move. */
@SuppressWarnings("serial")
final class GraphView extends JPanel {
  private static final Color BLACK_AREA = new Color(0x0C0D10);
  private static final Color WHITE_AREA = new Color(0xFBFAF6);
  private static final Color PENDING_AREA = new Color(0xC4C6CA);
  private static final Color GUIDE = new Color(0x9A9DA3);
  private static final double INSET = 10;

  private final Controller controller;

  GraphView(Context context) {
    this.controller = context.controller();
    Widgets.named(this, "graph", context.text("review.graph"));
    setPreferredSize(Widgets.size(0, 92));
    setMinimumSize(getPreferredSize());
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    MouseAdapter seeker =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent press) {
            int move = (int) Math.round((press.getX() - INSET) / (x(1) - INSET));
            controller.tree().showLine(line(), Math.max(0, Math.min(line().size(), move)));
          }

          @Override
          public void mouseDragged(MouseEvent drag) {
            mousePressed(drag);
          }
        };
    addMouseListener(seeker);
    addMouseMotionListener(seeker);
  }

  private List<Move> line() {
    return controller.coach().reviewedGame().orElse(controller.session().game()).refereedMoves();
  }

  private double x(int move) {
    return INSET + (getWidth() - 2 * INSET) * move / Math.max(1, line().size());
  }

  private double y(ReviewedMove move) {
    return getHeight() * (1 - move.winChance(Side.BLACK));
  }

  @Override
  protected void paintComponent(Graphics outer) {
    super.paintComponent(outer);
    List<ReviewedMove> moves = controller.coach().reviewedMoves();
    Graphics2D g = (Graphics2D) outer.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    Area frame =
        new Area(new RoundRectangle2D.Double(0, 0, getWidth() - 1, getHeight() - 1, 12, 12));
    Area black = underCurve(moves);
    black.intersect(frame);
    g.setColor(WHITE_AREA);
    g.fill(frame);
    g.setColor(BLACK_AREA);
    g.fill(black);
    g.setColor(PENDING_AREA);
    g.fill(pending(moves, frame));
    g.setColor(GUIDE);
    g.draw(frame);
    g.drawLine(0, getHeight() / 2, getWidth(), getHeight() / 2);
    double cursor = x(Study.sharedMoves(line(), controller.shown().refereedMoves()));
    g.setColor(Look.color("cursor"));
    g.fill(new Rectangle2D.Double(cursor - 1, 2, 2, getHeight() - 4));
    moves.forEach(move -> move.mark().ifPresent(mark -> paintDot(g, move, Look.color(mark))));
    g.dispose();
  }

  /** Returns the part that the review, which goes backwards, has not reached. */
  private Area pending(List<ReviewedMove> moves, Area frame) {
    int first = moves.isEmpty() ? 0 : moves.get(0).number();
    double width = first == 0 ? getWidth() : first == 1 ? 0 : x(first);
    Area pending = new Area(new Rectangle2D.Double(0, 0, width, getHeight()));
    pending.intersect(frame);
    return pending;
  }

  private Area underCurve(List<ReviewedMove> moves) {
    Path2D path = new Path2D.Double();
    path.moveTo(0, getHeight());
    path.lineTo(0, getHeight() / 2.0);
    moves.forEach(move -> path.lineTo(x(move.number()), y(move)));
    path.lineTo(getWidth(), path.getCurrentPoint().getY());
    path.lineTo(getWidth(), getHeight());
    return new Area(path);
  }

  private void paintDot(Graphics2D g, ReviewedMove move, Color color) {
    double y = Math.max(INSET, Math.min(getHeight() - INSET, y(move)));
    Ellipse2D dot = new Ellipse2D.Double(x(move.number()) - 4, y - 4, 8, 8);
    g.setColor(color);
    g.fill(dot);
    g.setColor(Color.WHITE);
    g.draw(dot);
  }
}
