package dev.gomoku.core.picture.scene;

import static java.util.Objects.requireNonNull;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.picture.Overlay.Feature;
import dev.gomoku.core.picture.Overlay.Mark;
import dev.gomoku.core.picture.Overlay.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Everything that one picture of a board shows: stones, then ghosts, then figures. */
public final class Scene {
  /** How much of what lies under it a ghost stone hides. */
  public static final float GHOST_OPACITY = 0.68f;

  // The features' colours, by which a painter with a theme knows their figures.
  public static final int LAST_MOVE = 0xF0503C;
  public static final int FORBIDDEN = 0xC81E1E;
  public static final int WIN = 0xFFC21F;

  private final Game game;
  private final Overlay overlay;
  private final Map<Cell, Side> ghosts = new TreeMap<>();
  private final Map<Cell, String> texts = new TreeMap<>();
  private final Map<Cell, Integer> discColors = new HashMap<>();
  private final List<Figure> figures = new ArrayList<>();

  public Scene(Game game, Overlay overlay) {
    this.game = game;
    this.overlay = overlay;
    findGhosts();
    findTexts();
    findDiscs();
    addTags();
    winning().forEach(cell -> add(new Mark(cell, Shape.RING, WIN)));
    addLastMove();
    addCrosses();
    overlay.marks().stream()
        .filter(mark -> game.size().contains(mark.cell()) && !isFrame(mark))
        .forEach(this::add);
    texts.forEach(this::addText);
  }

  public Board board() {
    return game.board();
  }

  public Map<Cell, Side> ghosts() {
    return ghosts;
  }

  public List<Figure> figures() {
    return figures;
  }

  /** Returns the stones to show as having won. */
  public List<Cell> winning() {
    return overlay.shows(Feature.WINNING_LINE) ? cellsOfEnd(Outcome.Reason.RUN) : List.of();
  }

  /** A foul that lost is not on the board, so it is shown as a ghost. */
  private List<Cell> losingFoul() {
    return overlay.shows(Feature.FORBIDDEN_POINTS) ? cellsOfEnd(Outcome.Reason.FOUL) : List.of();
  }

  private List<Cell> cellsOfEnd(Outcome.Reason reason) {
    return game.outcome()
        .filter(end -> end.reason() == reason)
        .map(Outcome::cells)
        .orElse(List.of());
  }

  private void findGhosts() {
    losingFoul().forEach(cell -> ghosts.put(cell, game.toMove()));
    ghosts.putAll(overlay.ghosts());
    ghosts.keySet().removeIf(cell -> !game.size().contains(cell) || !board().isEmpty(cell));
  }

  private void findTexts() {
    List<Move> moves = overlay.shows(Feature.MOVE_NUMBERS) ? game.moves() : List.of();
    for (int i = 0; i < moves.size(); i++) {
      if (moves.get(i) instanceof Cell cell) {
        texts.put(cell, String.valueOf(i + 1));
      }
    }
    texts.putAll(overlay.labels());
    texts.keySet().removeIf(cell -> !game.size().contains(cell));
  }

  private void findDiscs() {
    for (Mark mark : overlay.marks()) {
      if (mark.shape() == Shape.DISC) {
        discColors.put(mark.cell(), mark.rgb());
      }
    }
  }

  /** The grid would run through a label on an empty point. A ring there would look like a stone. */
  private void addTags() {
    for (Mark mark : overlay.marks()) {
      if (isFrame(mark)) {
        figures.add(Labels.frame(mark.cell(), requireNonNull(texts.get(mark.cell())), mark.rgb()));
      }
    }
    texts.forEach(
        (cell, text) -> {
          if (hasTag(cell)) {
            figures.add(Labels.tag(cell, text));
          }
        });
  }

  private boolean hasTag(Cell cell) {
    return texts.containsKey(cell)
        && !stoneOrGhost(cell).isPresent()
        && !discColors.containsKey(cell);
  }

  private boolean isFrame(Mark mark) {
    return mark.shape() == Shape.RING && hasTag(mark.cell());
  }

  private void addLastMove() {
    if (overlay.shows(Feature.LAST_MOVE) && game.lastMove().orElse(null) instanceof Cell last) {
      if (texts.containsKey(last)) {
        figures.add(MarkFigures.ring(last, 0.42, LAST_MOVE));
      } else {
        add(new Mark(last, Shape.DOT, LAST_MOVE));
      }
    }
  }

  private void addCrosses() {
    List<Cell> crossed = new ArrayList<>(losingFoul());
    if (overlay.shows(Feature.FORBIDDEN_POINTS) && !game.isOver()) {
      crossed.addAll(game.position().forbiddenCells().keySet());
      crossed.removeAll(ghosts.keySet());
    }
    crossed.forEach(cell -> add(new Mark(cell, Shape.CROSS, FORBIDDEN)));
  }

  private void add(Mark mark) {
    boolean bare = !stoneOrGhost(mark.cell()).isPresent() && !texts.containsKey(mark.cell());
    figures.addAll(MarkFigures.of(mark, bare));
  }

  private void addText(Cell cell, String text) {
    Integer disc = discColors.get(cell);
    figures.add(
        disc != null
            ? Labels.onColor(cell, text, disc)
            : stoneOrGhost(cell)
                .map(side -> Labels.onStone(cell, text, side))
                .orElseGet(() -> Labels.onTag(cell, text)));
  }

  private Optional<Side> stoneOrGhost(Cell cell) {
    return ghosts.containsKey(cell) ? Optional.of(ghosts.get(cell)) : board().stoneAt(cell);
  }
}
