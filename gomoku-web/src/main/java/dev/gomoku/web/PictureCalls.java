package dev.gomoku.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.picture.BoardSvg;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.picture.scene.Figure;
import dev.gomoku.core.picture.scene.Scene;
import dev.gomoku.core.picture.scene.StarPoints;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game as SVG, or as the scene that the board element paints. */
final class PictureCalls {
  private static final String MARK_COLOR = "#1a5fd0";

  private PictureCalls() {}

  static Object answer(String verb, Call call) {
    return switch (verb) {
      case "svg" ->
          call.flag("clickable", false)
              ? BoardSvg.clickable(call.game(), overlay(call))
              : BoardSvg.of(call.game(), overlay(call));
      case "scene" -> sceneOf(call.game(), overlay(call));
      default -> throw Call.unknown(verb);
    };
  }

  private static Overlay overlay(Call call) {
    Overlay overlay =
        Overlay.defaults()
            .with(Overlay.Feature.LAST_MOVE, call.flag("lastMove", true))
            .with(Overlay.Feature.WINNING_LINE, call.flag("winningLine", true))
            .with(Overlay.Feature.FORBIDDEN_POINTS, call.flag("forbidden", true))
            .with(Overlay.Feature.MOVE_NUMBERS, call.flag("numbers", false));
    for (JsonInput mark : call.find("marks").map(JsonInput::items).orElse(List.of())) {
      overlay = withMark(overlay, mark);
    }
    return overlay;
  }

  private static Overlay withMark(Overlay before, JsonInput mark) {
    Cell cell = Cell.parse(mark.get("cell").text());
    Optional<JsonInput> shape = mark.find("shape");
    Optional<JsonInput> label = mark.find("label");
    Optional<JsonInput> ghost = mark.find("ghost");
    Overlay overlay = label.map(text -> before.withLabel(cell, text.text())).orElse(before);
    if (ghost.isPresent()) {
      overlay = overlay.withGhost(cell, ghost.get().constant(Side.values()));
    }
    return shape.isPresent() || (label.isEmpty() && ghost.isEmpty())
        ? overlay.withMark(
            cell,
            shape.map(name -> name.constant(Overlay.Shape.values())).orElse(Overlay.Shape.DOT),
            rgb(mark.find("color").map(JsonInput::text).orElse(MARK_COLOR)))
        : overlay;
  }

  private static int rgb(String color) {
    checkArgument(
        CharMatcher.anyOf("123456789abcdefABCDEF").replaceFrom(color, '0').equals("#000000"),
        "'color' must be like %s, not %s",
        MARK_COLOR,
        TextLimit.quote(color));
    return Integer.parseInt(color.substring(1), 16);
  }

  private static JsonFields sceneOf(Game game, Overlay overlay) {
    Scene scene = new Scene(game, overlay);
    List<JsonFields> stones = new ArrayList<>();
    for (Side side : Side.values()) {
      scene.board().stones(side).forEach(cell -> stones.add(at(cell).put("side", side.id())));
    }
    List<JsonFields> ghosts = new ArrayList<>();
    scene.ghosts().forEach((cell, side) -> ghosts.add(at(cell).put("side", side.id())));
    return JsonFields.plain()
        .put("width", game.size().width())
        .put("height", game.size().height())
        .put("stars", StarPoints.of(game.size()).stream().map(PictureCalls::at).toList())
        .put("stones", stones)
        .put("ghosts", ghosts)
        .with("ghostOpacity", Scene.GHOST_OPACITY)
        .put("figures", scene.figures().stream().map(PictureCalls::figureOf).toList());
  }

  private static JsonFields at(Cell cell) {
    return JsonFields.plain().put("cell", cell.toString()).put("x", cell.x()).put("y", cell.y());
  }

  private static JsonFields figureOf(Figure figure) {
    JsonFields json =
        at(figure.cell()).put("argb", figure.argb()).with("feature", featureOf(figure));
    if (figure instanceof Figure.Disc disc) {
      return json.put("kind", "disc").with("radius", disc.radius());
    } else if (figure instanceof Figure.Ring ring) {
      return json.put("kind", "ring").with("radius", ring.radius()).with("width", ring.width());
    } else if (figure instanceof Figure.Polyline line) {
      return json.put("kind", "polyline")
          .with("width", line.width())
          .put(
              "corners",
              line.corners().stream().map(to -> List.of(to.right(), to.down())).toList());
    }
    Figure.Text text = (Figure.Text) figure;
    return json.put("kind", "text").put("text", text.text()).with("height", text.height());
  }

  /** Returns the last part of the name of the CSS property that colours a figure. */
  private static @Nullable String featureOf(Figure figure) {
    return switch (figure.argb() & 0xFFFFFF) {
      case Scene.LAST_MOVE -> "last-move";
      case Scene.WIN -> "win";
      case Scene.FORBIDDEN -> "forbidden";
      default -> null;
    };
  }
}
