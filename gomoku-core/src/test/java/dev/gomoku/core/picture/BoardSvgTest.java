package dev.gomoku.core.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class BoardSvgTest {
  private static final Game GAME = Game.start(Rules.freestyle(), new BoardSize(9, 5)).play("b1 i5");

  @Test
  void aStoneLiesInLineWithItsCoordinates() throws Exception {
    String svg = BoardSvg.of(GAME);
    Element black = withFill(svg, "#202226");
    Element white = withFill(svg, "#fafaf7");

    assertThat(number(black, "cx")).isEqualTo(number(reading(svg, "B"), "x"));
    assertThat(number(white, "cx")).isEqualTo(number(reading(svg, "I"), "x"));
    assertThat(number(reading(svg, "1"), "y") - number(black, "cy")).isBetween(0, 30);
    assertThat(number(reading(svg, "5"), "y") - number(white, "cy")).isBetween(0, 30);
    assertThat(number(white, "cy")).as("row 1 is at the bottom").isLessThan(number(black, "cy"));
    assertThat(all(svg, "title").get(0).getTextContent()).isEqualTo("9 by 5 board. Black to move");
  }

  @Test
  void aClickableSquareCoversEachPoint() throws Exception {
    String svg = BoardSvg.clickable(GAME, Overlay.defaults());
    List<Element> squares =
        all(svg, "rect").stream().filter(rect -> rect.hasAttribute("data-cell")).toList();
    Element b1 =
        squares.stream()
            .filter(rect -> rect.getAttribute("data-cell").equals("b1"))
            .findAny()
            .orElseThrow();
    Element stone = withFill(svg, "#202226");

    assertThat(squares).hasSize(45);
    assertThat(number(b1, "x") + number(b1, "width") / 2).isEqualTo(number(stone, "cx"));
    assertThat(number(b1, "y") + number(b1, "height") / 2).isEqualTo(number(stone, "cy"));
  }

  @Test
  void theLegalPointsAreLinksWhoseAddressesStayText() throws Exception {
    Function<Cell, String> address = cell -> "?name='\"<b>&move=" + cell;

    assertThat(all(BoardSvg.linked(GAME, Overlay.defaults(), address), "a"))
        .map(link -> link.getAttribute("href"))
        .containsExactlyElementsOf(GAME.position().legalCells().stream().map(address).toList());
    assertThat(all(BoardSvg.linked(GAME.agreeDraw(), Overlay.defaults(), address), "a")).isEmpty();
  }

  @Test
  void aLabelStaysText() throws Exception {
    Overlay overlay =
        Overlay.defaults()
            .withLabel(Cell.parse("a1"), "<g/>")
            .withLabel(Cell.parse("a2"), "&lt;%s")
            .withLabel(Cell.parse("a3"), "a\0\n\uFFFF")
            .withLabel(Cell.parse("a4"), "😀😀😀😀😀😀😀");

    assertThat(all(BoardSvg.of(GAME, overlay), "text"))
        .map(Element::getTextContent)
        .endsWith("<g/>", "&lt;%s", "a  \uFFFD", "😀😀😀😀😀…");
  }

  @Test
  void everyShapeIsDrawnDifferentlyAndInEveryLocaleAlike() {
    List<String> usual = everyShape();
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("ar-EG"));
    try {
      assertThat(everyShape()).isEqualTo(usual).doesNotHaveDuplicates();
    } finally {
      Locale.setDefault(before);
    }
    assertThat(usual).allMatch(svg -> svg.contains("'#0000ff'"));
  }

  private static List<String> everyShape() {
    return List.of(Overlay.Shape.values()).stream()
        .map(shape -> BoardSvg.of(GAME, Overlay.defaults().withMark(Cell.of(3, 3), shape, 0xFF)))
        .toList();
  }

  private static int number(Element element, String attribute) {
    return Integer.parseInt(element.getAttribute(attribute));
  }

  private static Element withFill(String svg, String fill) throws Exception {
    return all(svg, "circle").stream()
        .filter(circle -> circle.getAttribute("fill").equals(fill))
        .findFirst()
        .orElseThrow();
  }

  private static Element reading(String svg, String content) throws Exception {
    return all(svg, "text").stream()
        .filter(text -> text.getTextContent().equals(content))
        .findFirst()
        .orElseThrow();
  }

  private static List<Element> all(String svg, String tag) throws Exception {
    NodeList nodes =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
            .getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }
}
