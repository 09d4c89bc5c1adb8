package dev.gomoku.swing.paint;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Symmetry;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.Optional;

/**
 * Where a board lies in an area, in the screen's own pixels. Lines are a whole number of pixels
 * apart, which keeps them sharp and even at any scale.
 */
public record BoardGeometry(TurnedBoard board, int width, int height) {
  // Both in pitches: the wood outside the grid, and the room for the board's shadow.
  private static final double MARGIN = 1.15;
  private static final double SURROUND = 0.4;
  private static final double EXTRA = 2 * (MARGIN + SURROUND) - 1;

  /** Takes a board that is not turned. */
  public BoardGeometry(BoardSize size, int width, int height) {
    this(new TurnedBoard(size, Symmetry.IDENTITY), width, height);
  }

  /** Returns the geometry of an area that has the board's proportions. */
  public static BoardGeometry withLongerSide(BoardSize size, int pixels) {
    double pitch = pixels / (Math.max(size.width(), size.height()) + EXTRA);
    return new BoardGeometry(
        size,
        Math.min(pixels, (int) Math.ceil(pitch * (size.width() + EXTRA))),
        Math.min(pixels, (int) Math.ceil(pitch * (size.height() + EXTRA))));
  }

  /** Returns how long an area must be for lines to be so far apart. */
  public static int longerSideFor(BoardSize size, int pitch) {
    return (int) Math.ceil(pitch * (Math.max(size.width(), size.height()) + EXTRA));
  }

  /** Returns the board's own dimensions, however it is turned. */
  public BoardSize size() {
    return board.size();
  }

  /** Returns the distance between two lines. */
  public int pitch() {
    double fitting =
        Math.min(
            width / (board.shownSize().width() + EXTRA),
            height / (board.shownSize().height() + EXTRA));
    return Math.max(2, (int) fitting);
  }

  int lineWidth() {
    return Math.max(1, pitch() / 36);
  }

  /** Returns the rectangle whose corners are the top left pixels of the corner points. */
  Rectangle grid() {
    int across = pitch() * (board.shownSize().width() - 1);
    int down = pitch() * (board.shownSize().height() - 1);
    return new Rectangle((width - across) / 2, (height - down) / 2 - pitch() / 16, across, down);
  }

  Rectangle surface() {
    Rectangle surface = grid();
    int margin = (int) Math.round(MARGIN * pitch());
    surface.grow(margin, margin);
    return surface;
  }

  /** Returns the middle of an intersection. */
  public Point2D center(Cell cell) {
    Rectangle grid = grid();
    double half = lineWidth() / 2.0;
    Cell shown = board.shown(cell);
    return new Point2D.Double(
        grid.x + shown.x() * pitch() + half, grid.getMaxY() - shown.y() * pitch() + half);
  }

  /** Returns a circle around an intersection, with its radius given in pitches. */
  Ellipse2D circle(Cell cell, double radius) {
    Point2D center = center(cell);
    double pixels = radius * pitch();
    return new Ellipse2D.Double(
        center.getX() - pixels, center.getY() - pixels, 2 * pixels, 2 * pixels);
  }

  /** Returns the nearest intersection; nothing further than half a pitch outside the grid. */
  public Optional<Cell> cellAt(double x, double y) {
    Point2D origin = center(board.cellAt(0, 0).orElseThrow());
    int column = (int) Math.round((x - origin.getX()) / pitch());
    int row = (int) Math.round((origin.getY() - y) / pitch());
    return board.cellAt(column, row);
  }
}
