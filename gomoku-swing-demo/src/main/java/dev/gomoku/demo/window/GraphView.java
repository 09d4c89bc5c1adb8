package dev.gomoku.demo.window;

import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Side;
import dev.gomoku.demo.paint.ChanceGraph;
import dev.gomoku.demo.play.Controller;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JPanel;

/** The review's graph. A click or a drag goes to that move. */
@SuppressWarnings("serial")
final class GraphView extends JPanel {
  private static final double EVEN = 0.5;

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
            controller.replay().seek(graph().plyAt(press.getX(), getWidth()));
          }

          @Override
          public void mouseDragged(MouseEvent drag) {
            mousePressed(drag);
          }
        };
    addMouseListener(seeker);
    addMouseMotionListener(seeker);
  }

  /** Returns the graph, which is level until the review is ready. */
  private ChanceGraph graph() {
    List<Double> chances =
        new ArrayList<>(Collections.nCopies(controller.session().game().ply() + 1, EVEN));
    Map<Integer, Color> marks = new HashMap<>();
    for (ReviewedMove move : controller.coach().review().map(Review::moves).orElse(List.of())) {
      // A foul that ends a game is reviewed, but is not one of its plies.
      int ply = Math.min(move.number(), chances.size() - 1);
      chances.set(ply, move.winChance(Side.BLACK));
      move.mark().ifPresent(mark -> marks.put(ply, Look.color(mark)));
    }
    return new ChanceGraph(chances, marks);
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    Graphics2D own = (Graphics2D) g.create();
    if (controller.coach().review().isEmpty()) {
      own.setComposite(AlphaComposite.SrcOver.derive(0.25f));
    }
    graph().paint(own, getWidth(), getHeight(), controller.replay().ply(), Look.color("cursor"));
    own.dispose();
  }
}
