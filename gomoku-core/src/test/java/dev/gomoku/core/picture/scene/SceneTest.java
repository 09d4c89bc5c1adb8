package dev.gomoku.core.picture.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.picture.Overlay.Feature;
import dev.gomoku.core.picture.Overlay.Shape;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SceneTest {
  private static final Game FORBIDDING = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");
  private static final Game WON = Game.start(Rules.freestyle()).play("a1 a9 b1 b9 c1 c9 d1 d9 e1");
  private static final Cell H8 = Cell.parse("h8");
  private static final Overlay BARE =
      Overlay.defaults()
          .with(Feature.LAST_MOVE, false)
          .with(Feature.WINNING_LINE, false)
          .with(Feature.FORBIDDEN_POINTS, false);

  @Test
  void eachFeatureMarksItsOwnPoints() {
    assertThat(marked(WON, BARE)).isEmpty();
    assertThat(marked(FORBIDDING, BARE)).isEmpty();
    assertThat(marked(WON, BARE.with(Feature.LAST_MOVE, true))).containsExactly("e1");
    assertThat(marked(WON, BARE.with(Feature.WINNING_LINE, true)))
        .containsExactly("a1", "b1", "c1", "d1", "e1");
    assertThat(marked(FORBIDDING, BARE.with(Feature.FORBIDDEN_POINTS, true))).containsExactly("h8");
  }

  @Test
  void aFoulThatLostIsACrossedGhost() {
    Game lost = FORBIDDING.playRefereed(H8);

    assertThat(new Scene(lost, Overlay.defaults()).ghosts()).isEqualTo(Map.of(H8, Side.BLACK));
    assertThat(marked(lost, Overlay.defaults())).containsExactly("g1", "h8");
    assertThat(marked(FORBIDDING.resign(Side.BLACK), Overlay.defaults())).containsExactly("g1");
  }

  @Test
  void aLineIsNumberedFromOneAndALabelReplacesAMoveNumber() {
    Game game = Game.start(Rules.freestyle()).play("h8 pass i9");
    Overlay overlay =
        BARE.with(Feature.MOVE_NUMBERS, true)
            .withLabel(H8, "A")
            .withLine(Side.WHITE, Notation.parseMoves("a1 b1 pass c1"));
    Scene scene = new Scene(game, overlay);

    assertThat(scene.figures())
        .map(figure -> figure.cell() + "=" + ((Figure.Text) figure).text())
        .containsExactly("a1=1", "b1=2", "c1=4", "h8=A", "i9=3");
    assertThat(scene.ghosts().values()).containsExactly(Side.WHITE, Side.BLACK, Side.BLACK);
  }

  @Test
  void aLabelOnAnEmptyPointIsFarSmallerThanAStoneEvenWithARing() {
    Scene scene = new Scene(WON, BARE.withLabel(H8, "c10").withMark(H8, Shape.RING, 0x123456));

    assertThat(scene.figures())
        .hasExactlyElementsOfTypes(Figure.Polyline.class, Figure.Polyline.class, Figure.Text.class);
    Figure.Polyline frame = (Figure.Polyline) scene.figures().get(0);
    assertThat(frame.argb()).isEqualTo(0xFF123456);
    assertThat(frame.corners()).allMatch(corner -> 2 * corner.down() + frame.width() < 0.5);
  }

  @Test
  void whatHasNoPlaceOnTheBoardIsLeftOut() {
    Cell beyond = Cell.parse("z26");
    Overlay overlay =
        BARE.withMark(beyond, Shape.DOT, 0)
            .withLabel(beyond, "A")
            .withGhost(beyond, Side.BLACK)
            .withGhost(Cell.parse("a1"), Side.WHITE);

    assertThat(marked(WON, overlay)).isEmpty();
    assertThat(new Scene(WON, overlay).ghosts()).isEmpty();
  }

  @Test
  void anOverlayIsAValue() {
    Overlay marked = BARE.withMark(H8, Shape.RING, 0xFF123456);

    assertThat(marked).isEqualTo(BARE.withMark(H8, Shape.RING, 0x123456)).isNotEqualTo(BARE);
    assertThat(marked.withLabel(H8, "A").withLabel(H8, " "))
        .isEqualTo(marked)
        .hasSameHashCodeAs(marked);
  }

  @Test
  void starPointsAreWherePlayersExpectThem() {
    assertThat(stars(15)).containsExactlyInAnyOrder("d4", "d12", "l4", "l12", "h8");
    assertThat(stars(19)).hasSize(9).contains("d4", "j10", "j16");
    assertThat(stars(20)).containsExactlyInAnyOrder("d4", "d17", "q4", "q17");
  }

  private static List<String> stars(int side) {
    return StarPoints.of(BoardSize.square(side)).stream().map(Cell::toString).toList();
  }

  private static List<String> marked(Game game, Overlay overlay) {
    return new Scene(game, overlay)
        .figures().stream().map(figure -> figure.cell().toString()).distinct().toList();
  }
}
