package dev.gomoku.core.picture;

import com.google.common.base.Strings;
import com.google.common.xml.XmlEscapers;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import dev.gomoku.core.picture.scene.Figure;
import dev.gomoku.core.picture.scene.Scene;
import dev.gomoku.core.picture.scene.StarPoints;
import java.util.function.Function;

/**
 * Draws a game as SVG. The text is a whole file, to be saved as UTF-8. It has no script, style
 * sheet or id, so any number of pictures can also stand in one HTML page.
 */
public final class BoardSvg {
  // In the picture's own units, which are fine enough for every length to be a whole number.
  private static final int PITCH = 200;
  private static final int MARGIN = 230;
  private static final int UNITS_PER_PIXEL = 5;

  private static final String WOOD = "#e6bb74";
  private static final String INK = "#4a3417";

  private final StringBuilder svg = new StringBuilder();
  private final BoardSize size;
  private final int right;
  private final int bottom;

  private BoardSvg(BoardSize size) {
    this.size = size;
    this.right = x(size.width() - 1);
    this.bottom = y(0);
  }

  /** Draws the game's latest position with the {@link Overlay#defaults default overlay}. */
  public static String of(Game game) {
    return of(game, Overlay.defaults());
  }

  /** Draws the game's latest position. Lines are 40 pixels apart unless the picture is scaled. */
  public static String of(Game game, Overlay overlay) {
    return new BoardSvg(game.size()).draw(game, overlay, "img").end();
  }

  /**
   * Draws the game for a page that handles clicks. Each point is covered by an invisible square
   * with an attribute such as {@code data-cell='h8'}.
   */
  public static String clickable(Game game, Overlay overlay) {
    BoardSvg picture = new BoardSvg(game.size()).draw(game, overlay, "img");
    game.size().cells().forEach(picture::target);
    return picture.end();
  }

  /**
   * Draws the game for a page without scripts. Each point that the side to move may play is a link,
   * which a keyboard and a screen reader reach too.
   *
   * @param address gives a point's URL, such as {@code cell -> "?move=" + cell}
   */
  public static String linked(Game game, Overlay overlay, Function<Cell, String> address) {
    // A screen reader does not look inside an image.
    BoardSvg picture = new BoardSvg(game.size()).draw(game, overlay, "group");
    if (!game.isOver()) {
      game.position().legalCells().forEach(cell -> picture.link(cell, address.apply(cell)));
    }
    return picture.end();
  }

  private BoardSvg draw(Game game, Overlay overlay, String role) {
    Scene scene = new Scene(game, overlay);
    begin(role, game.outcome().map(Outcome::toString).orElse(game.toMove() + " to move"));
    grid();
    coordinates();
    for (Side side : Side.values()) {
      scene.board().stones(side).forEach(cell -> stone(cell, side, 1));
    }
    scene.ghosts().forEach((cell, side) -> stone(cell, side, Scene.GHOST_OPACITY));
    scene.figures().forEach(this::figure);
    return this;
  }

  private String end() {
    add("</svg>");
    return svg.toString();
  }

  private void link(Cell cell, String address) {
    add("<a href='%s' aria-label='%s'>", XmlEscapers.xmlAttributeEscaper().escape(address), cell);
    target(cell);
    add("</a>");
  }

  private void target(Cell cell) {
    add(
        "<rect data-cell='%s' x='%s' y='%s' width='%s' height='%s' fill-opacity='0'/>",
        cell, x(cell.x()) - PITCH / 2, y(cell.y()) - PITCH / 2, PITCH, PITCH);
  }

  private void begin(String role, String state) {
    int width = right + MARGIN;
    int height = bottom + MARGIN;
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' viewBox='0 0 %s %s'"
            + " role='%s' font-family='sans-serif' text-anchor='middle' stroke-linecap='round'"
            + " stroke-linejoin='round'>",
        width / UNITS_PER_PIXEL, height / UNITS_PER_PIXEL, width, height, role);
    add("<title>%s by %s board. %s</title>", size.width(), size.height(), state);
    add("<rect width='%s' height='%s' rx='36' fill='%s'/>", width, height, WOOD);
  }

  private void grid() {
    StringBuilder lines = new StringBuilder();
    for (int column = 1; column < size.width() - 1; column++) {
      lines.append("M" + x(column) + " " + MARGIN + "V" + bottom);
    }
    for (int row = 1; row < size.height() - 1; row++) {
      lines.append("M" + MARGIN + " " + y(row) + "H" + right);
    }
    add("<path d='%s' stroke='%s' stroke-width='5'/>", lines, INK);
    add(
        "<path d='M%s %sH%sV%sH%sZ' fill='none' stroke='%s' stroke-width='10'/>",
        MARGIN, MARGIN, right, bottom, MARGIN, INK);
    StarPoints.of(size).forEach(star -> circle(star, 0.09, "fill='" + INK + "'"));
  }

  private void coordinates() {
    int gap = units(0.78);
    int height = units(0.3);
    add("<g font-size='%s' fill='%s'>", height, INK);
    for (int column = 0; column < size.width(); column++) {
      String letter = String.valueOf((char) ('A' + column));
      text(x(column), MARGIN - gap, height, letter, "");
      text(x(column), bottom + gap, height, letter, "");
    }
    for (int row = 0; row < size.height(); row++) {
      text(MARGIN - gap, y(row), height, String.valueOf(row + 1), "");
      text(right + gap, y(row), height, String.valueOf(row + 1), "");
    }
    add("</g>");
  }

  private void stone(Cell cell, Side side, float opacity) {
    String fill = side == Side.BLACK ? "#202226" : "#fafaf7";
    String faint = opacity < 1 ? " opacity='" + opacity + "'" : "";
    circle(cell, 0.46, "fill='" + fill + "' stroke='#202226' stroke-width='5'" + faint);
  }

  private void figure(Figure figure) {
    Cell cell = figure.cell();
    if (figure instanceof Figure.Disc disc) {
      circle(cell, disc.radius(), paint("fill", figure));
    } else if (figure instanceof Figure.Ring ring) {
      circle(cell, ring.radius(), stroke(figure, ring.width()));
    } else if (figure instanceof Figure.Polyline line) {
      add("<polyline points='%s' %s/>", points(line), stroke(figure, line.width()));
    } else if (figure instanceof Figure.Text label) {
      int height = units(label.height());
      String style = " font-size='" + height + "' font-weight='bold' " + paint("fill", figure);
      text(x(cell.x()), y(cell.y()), height, label.text(), style);
    }
  }

  private String points(Figure.Polyline line) {
    StringBuilder points = new StringBuilder();
    for (Figure.Offset corner : line.corners()) {
      points.append(' ').append(x(line.cell().x()) + units(corner.right()));
      points.append(',').append(y(line.cell().y()) + units(corner.down()));
    }
    return points.substring(1);
  }

  private static String stroke(Figure figure, double width) {
    return "fill='none' stroke-width='" + units(width) + "' " + paint("stroke", figure);
  }

  private static String paint(String attribute, Figure figure) {
    String rgb = Strings.padStart(Integer.toHexString(figure.argb() & 0xFFFFFF), 6, '0');
    int percent = 100 * (figure.argb() >>> 24) / 255;
    return attribute + "='#" + rgb + (percent < 100 ? "' opacity='" + percent / 100.0 : "") + "'";
  }

  private void circle(Cell cell, double radius, String style) {
    add("<circle cx='%s' cy='%s' r='%s' %s/>", x(cell.x()), y(cell.y()), units(radius), style);
  }

  /** The baseline is placed by number, as not every renderer knows {@code dominant-baseline}. */
  private void text(int x, int y, int height, String text, String style) {
    String escaped = XmlEscapers.xmlContentEscaper().escape(text);
    add("<text x='%s' y='%s'%s>%s</text>", x, y + 36 * height / 100, style, escaped);
  }

  /** Unlike {@code String.format}, this writes the same digits in every locale. */
  private void add(String template, Object... values) {
    svg.append(Strings.lenientFormat(template, values)).append('\n');
  }

  private static int x(int column) {
    return MARGIN + PITCH * column;
  }

  private int y(int row) {
    return MARGIN + PITCH * (size.height() - 1 - row);
  }

  private static int units(double pitches) {
    return (int) Math.round(PITCH * pitches);
  }
}
