package dev.gomoku.demo.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaintTest {
  // So small that it has no coordinates, which would need the system to have a font.
  private static final BoardGeometry SMALL = new BoardGeometry(BoardSize.square(9), 150, 150);

  @Property(tries = 100, seed = "7")
  void theBoardFitsAndAClickSnapsToTheNearestPoint(
      @ForAll @IntRange(min = 3, max = 26) int columns,
      @ForAll @IntRange(min = 3, max = 26) int rows,
      @ForAll @IntRange(min = 200, max = 4000) int width,
      @ForAll @IntRange(min = 200, max = 4000) int height) {
    BoardGeometry geometry = new BoardGeometry(new BoardSize(columns, rows), width, height);
    double near = 0.49 * geometry.pitch();
    double far = 0.51 * geometry.pitch();
    assertThat(new Rectangle(width, height).contains(geometry.surface())).isTrue();
    for (Cell cell : geometry.size().cells()) {
      Point2D center = geometry.center(cell);
      assertThat(geometry.cellAt(center.getX() + near, center.getY() + near)).contains(cell);
      assertThat(geometry.cellAt(center.getX() - near, center.getY() - near)).contains(cell);
      assertThat(geometry.cellAt(center.getX() - far, center.getY()).isPresent())
          .isEqualTo(cell.x() > 0);
      assertThat(geometry.cellAt(center.getX(), center.getY() + far).isPresent())
          .isEqualTo(cell.y() > 0);
    }
  }

  @Test
  void starPointsAreWherePlayersExpectThem() {
    assertThat(stars(15)).containsExactlyInAnyOrder("d4", "d12", "l4", "l12", "h8");
    assertThat(stars(19)).hasSize(9).contains("d4", "j10", "j16");
    assertThat(stars(20)).containsExactlyInAnyOrder("d4", "d17", "q4", "q17");
  }

  private static List<String> stars(int side) {
    return new BoardGeometry(BoardSize.square(side), 500, 500)
        .starPoints().stream().map(Cell::toString).toList();
  }

  @Test
  void everyStyleTellsBlackFromWhite() {
    for (StoneStyle style : StoneStyle.values()) {
      BufferedImage image = paint(new Theme(Background.KAYA, style), "a1 i9 e5", List.of());
      assertThat(Colors.lightness(colorAt(image, "a1").getRGB())).as(style.name()).isLessThan(0.35);
      assertThat(Colors.lightness(colorAt(image, "i9").getRGB()))
          .as(style.name())
          .isGreaterThan(0.8);
    }
  }

  @Test
  void marksAppearOnTheirPoints() {
    Theme theme = new Theme(Background.PAPER, StoneStyle.FLAT);
    BufferedImage image = paint(theme, "a1 a9 b1 b9 c1 c9 d1 d9 e1", List.of(Cell.parse("i5")));

    assertThat(colorAt(image, "e1")).as("the last move").matches(PaintTest::isRed);
    assertThat(colorAt(image, "i5")).as("a forbidden point").matches(PaintTest::isRed);
    assertThat(rimOf(image, "c1")).as("a winning stone").matches(PaintTest::isGold);
    assertThat(rimOf(image, "c9")).as("another stone").matches(color -> !isGold(color));
  }

  private static boolean isGold(Color color) {
    return color.getRed() > color.getBlue() + 100;
  }

  private static Color rimOf(BufferedImage image, String cell) {
    Ellipse2D rim = SMALL.circle(Cell.parse(cell), 0.47);
    return new Color(image.getRGB((int) rim.getCenterX(), (int) rim.getMinY()));
  }

  private static boolean isRed(Color color) {
    return color.getRed() > 2 * color.getGreen();
  }

  @Test
  void theUsersImagesReplaceTheStyles(@TempDir Path folder) throws IOException {
    BufferedImage blue = new BufferedImage(4000, 2, BufferedImage.TYPE_INT_RGB);
    int[] row = new int[blue.getWidth()];
    Arrays.fill(row, Color.BLUE.getRGB());
    blue.setRGB(0, 0, row.length, 2, row, 0, 0);
    Path file = folder.resolve("blue.png");
    ImageIO.write(blue, "png", file.toFile());
    BufferedImage read = Images.read(file);

    Theme theme = new Theme(Background.KAYA, StoneStyle.SHELL, read, Map.of(Side.BLACK, read));

    assertThat(colorAt(paint(theme, "a1 e5", List.of()), "a1")).isEqualTo(Color.BLUE);
    assertThat(theme.surface(50, 50).getRGB(25, 25)).isEqualTo(Color.BLUE.getRGB());

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 45));
    assertThatIOException().isThrownBy(() -> Images.read(file));
    Files.writeString(file, "words");
    assertThatIOException().isThrownBy(() -> Images.read(file)).withMessageContaining("not a PNG");
  }

  @Test
  void aClickOnTheGraphFindsTheNearestMove() {
    ChanceGraph graph = new ChanceGraph(List.of(0.5, 0.6, 0.2, 0.9, 1.0), Map.of());
    assertThat(List.of(-50, 0, 110, 200, 900))
        .map(x -> graph.plyAt(x, 200))
        .containsExactly(0, 0, 2, 4, 4);
  }

  private static BufferedImage paint(Theme theme, String moves, List<Cell> forbidden) {
    Game game = Game.start(Rules.freestyle(), SMALL.size()).play(moves);
    BufferedImage image =
        new BufferedImage(SMALL.width(), SMALL.height(), BufferedImage.TYPE_INT_RGB);
    new BoardPainter(SMALL, theme, new Font(Font.DIALOG, Font.PLAIN, 12), Color.GRAY)
        .paint(
            image.createGraphics(),
            new Scene(
                game, false, forbidden, Optional.empty(), List.of(), Optional.empty(), false));
    return image;
  }

  private static Color colorAt(BufferedImage image, String cell) {
    Point2D center = SMALL.center(Cell.parse(cell));
    return new Color(image.getRGB((int) center.getX(), (int) center.getY()));
  }
}
