package dev.gomoku.demo.paint;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;

/** Paints scenes on one board in one theme. Making a painter is slow, and painting is quick. */
public final class BoardPainter {
  private static final Color LAST_MOVE = new Color(0xF0503C);
  private static final Color FORBIDDEN = new Color(0xC81E1E);
  private static final Color SUGGESTION = new Color(0x0E9F6E);
  private static final Color THREAT = new Color(0xF26B1D);
  private static final Color WIN = new Color(0xFFC21F);
  private static final Color GLOW = new Color(0xFFF3B0);

  private final BoardGeometry geometry;
  private final Font font;
  private final EmptyBoard emptyBoard;
  private final StoneSprites sprites;

  /** Makes a painter for a board that lies on a table of the given colour. */
  public BoardPainter(BoardGeometry geometry, Theme theme, Font font, Color table) {
    this.geometry = geometry;
    this.font = font;
    this.emptyBoard = new EmptyBoard(geometry, theme, font, table);
    this.sprites = new StoneSprites(geometry, theme);
  }

  /** Returns where this painter puts the board. */
  public BoardGeometry geometry() {
    return geometry;
  }

  /** Paints a scene. One unit of the graphics must be one pixel of the screen. */
  public void paint(Graphics2D g, Scene scene) {
    Game game = scene.game();
    List<Cell> winning = winningCells(game);
    g.drawImage(emptyBoard.image(), 0, 0, null);
    Images.smooth(g);
    paintStones(g, game.board(), winning);
    if (scene.numbered()) {
      paintNumbers(g, game);
    }
    if (game.lastMove().orElse(null) instanceof Cell last) {
      paintLastMove(g, last, scene.numbered());
    }
    scene.forbidden().forEach(cell -> paintCross(g, cell));
    scene
        .threats()
        .forEach(cell -> paintRing(g, cell, game.board().isEmpty(cell) ? 0.2 : 0.47, THREAT));
    scene.suggestion().ifPresent(cell -> paintSuggestion(g, cell));
    scene.pointer().ifPresent(cell -> paintPointer(g, cell, scene));
  }

  private static List<Cell> winningCells(Game game) {
    return game.outcome()
        .filter(outcome -> outcome.reason() == Outcome.Reason.RUN)
        .map(Outcome::cells)
        .orElse(List.of());
  }

  private void paintStones(Graphics2D g, Board board, List<Cell> winning) {
    for (Side side : Side.values()) {
      board.stones(side).forEach(cell -> sprites.paintShadow(g, cell));
    }
    g.setColor(Colors.withAlpha(GLOW, 0.13));
    for (int layer = 0; layer < 8; layer++) {
      for (Cell cell : winning) {
        g.fill(geometry.circle(cell, 0.52 + 0.028 * layer));
      }
    }
    for (Side side : Side.values()) {
      board.stones(side).forEach(cell -> sprites.paintStone(g, cell, side));
    }
    winning.forEach(cell -> paintRing(g, cell, 0.47, WIN));
  }

  private void paintNumbers(Graphics2D g, Game game) {
    List<Move> moves = game.moves();
    for (int i = 0; i < moves.size(); i++) {
      if (moves.get(i) instanceof Cell cell) {
        String number = String.valueOf(i + 1);
        float height = geometry.pitch() * (number.length() < 3 ? 0.42f : 0.34f);
        Point2D center = geometry.center(cell);
        g.setColor(sprites.ink(game.board().stoneAt(cell).orElseThrow()));
        Lettering.center(
            g, font.deriveFont(Font.BOLD, height), number, center.getX(), center.getY());
      }
    }
  }

  private void paintLastMove(Graphics2D g, Cell cell, boolean numbered) {
    if (numbered) {
      paintRing(g, cell, 0.42, LAST_MOVE);
    } else {
      g.setColor(LAST_MOVE);
      g.fill(geometry.circle(cell, 0.125));
    }
  }

  private void paintCross(Graphics2D g, Cell cell) {
    Ellipse2D box = geometry.circle(cell, 0.16);
    Path2D cross = new Path2D.Double();
    cross.append(
        new Line2D.Double(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()), false);
    cross.append(
        new Line2D.Double(box.getMinX(), box.getMaxY(), box.getMaxX(), box.getMinY()), false);
    g.setColor(Colors.withAlpha(Color.WHITE, 0.55));
    g.setStroke(stroke(0.14));
    g.draw(cross);
    g.setColor(FORBIDDEN);
    g.setStroke(stroke(0.08));
    g.draw(cross);
  }

  private void paintSuggestion(Graphics2D g, Cell cell) {
    g.setColor(Colors.withAlpha(Color.WHITE, 0.5));
    g.fill(geometry.circle(cell, 0.4));
    paintRing(g, cell, 0.4, SUGGESTION);
    g.fill(geometry.circle(cell, 0.17));
  }

  private void paintRing(Graphics2D g, Cell cell, double radius, Color color) {
    g.setColor(color);
    g.setStroke(stroke(0.065));
    g.draw(geometry.circle(cell, radius));
  }

  private void paintPointer(Graphics2D g, Cell cell, Scene scene) {
    if (scene.playable()) {
      Graphics2D faint = (Graphics2D) g.create();
      faint.setComposite(AlphaComposite.SrcOver.derive(0.5f));
      sprites.paintStone(faint, cell, scene.game().toMove());
      faint.dispose();
    }
    Point2D center = geometry.center(cell);
    double reach = 0.5 * geometry.pitch();
    Path2D corners = new Path2D.Double();
    for (double dx : new double[] {-reach, reach}) {
      for (double dy : new double[] {-reach, reach}) {
        corners.moveTo(center.getX() + 0.55 * dx, center.getY() + dy);
        corners.lineTo(center.getX() + dx, center.getY() + dy);
        corners.lineTo(center.getX() + dx, center.getY() + 0.55 * dy);
      }
    }
    g.setColor(Colors.withAlpha(emptyBoard.ink(), scene.playable() ? 0.9 : 0.5));
    g.setStroke(stroke(0.05));
    g.draw(corners);
  }

  private BasicStroke stroke(double pitches) {
    float width = (float) Math.max(1.2, pitches * geometry.pitch());
    return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }
}
