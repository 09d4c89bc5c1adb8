package dev.gomoku.core.picture;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a picture of a game shows beside the stones: features that follow from the game, and your
 * own marks, labels and ghost stones. It is an immutable value that suits any game, as whatever
 * lies off the board is left out of the picture.
 */
public final class Overlay {
  /** Something that a picture works out from the game. */
  public enum Feature {
    /** A dot on the latest stone, or a ring if that stone has a number or a label. */
    LAST_MOVE,
    /** Rings around the stones that won. */
    WINNING_LINE,
    /** Crosses on the points that the side to move may not play, or on the foul that lost. */
    FORBIDDEN_POINTS,
    /** Each stone's move number, from 1. */
    MOVE_NUMBERS
  }

  /** The shape of a mark. */
  public enum Shape {
    /** A small, filled circle. */
    DOT,
    /** A circle around a stone, a small one on a bare point, or a frame around a label there. */
    RING,
    /** A filled circle nearly as large as a stone, on which a label is easy to read. */
    DISC,
    /** A dot inside a ring, as for a suggested move. */
    TARGET,
    /** A diagonal cross. */
    CROSS,
    /** The outline of a square. */
    SQUARE,
    /** The outline of a triangle. */
    TRIANGLE
  }

  /**
   * A shape on a point.
   *
   * @param cell where it is
   * @param shape what it looks like
   * @param rgb its colour as {@code 0xRRGGBB}; higher bits, such as an alpha channel, are dropped
   */
  public record Mark(Cell cell, Shape shape, int rgb) {
    /** Makes a mark. */
    public Mark {
      requireNonNull(cell);
      requireNonNull(shape);
      rgb &= 0xFFFFFF;
    }
  }

  private static final Overlay DEFAULTS =
      new Overlay(
          EnumSet.of(Feature.LAST_MOVE, Feature.WINNING_LINE, Feature.FORBIDDEN_POINTS),
          ImmutableList.of(),
          ImmutableMap.of(),
          ImmutableMap.of());

  private final Set<Feature> features;
  private final List<Mark> marks;
  private final Map<Cell, String> labels;
  private final Map<Cell, Side> ghosts;

  private Overlay(
      Set<Feature> features, List<Mark> marks, Map<Cell, String> labels, Map<Cell, Side> ghosts) {
    this.features = Sets.immutableEnumSet(features);
    this.marks = ImmutableList.copyOf(marks);
    this.labels = ImmutableMap.copyOf(labels);
    this.ghosts = ImmutableMap.copyOf(ghosts);
  }

  /** Returns the overlay with the last move, the winning line and the forbidden points. */
  public static Overlay defaults() {
    return DEFAULTS;
  }

  /** Returns this overlay with a feature shown or hidden. */
  public Overlay with(Feature feature, boolean shown) {
    Set<Feature> one = EnumSet.of(feature);
    Set<Feature> changed = shown ? Sets.union(features, one) : Sets.difference(features, one);
    return new Overlay(changed, marks, labels, ghosts);
  }

  /** Returns this overlay with one more {@link Mark}, which lies over the earlier ones. */
  public Overlay withMark(Cell cell, Shape shape, int rgb) {
    List<Mark> more =
        ImmutableList.<Mark>builder().addAll(marks).add(new Mark(cell, shape, rgb)).build();
    return new Overlay(features, more, labels, ghosts);
  }

  /**
   * Returns this overlay with a text on a point, in place of its label or move number; a blank text
   * removes the label. A picture has room for six characters, and cuts a longer text short.
   */
  public Overlay withLabel(Cell cell, String text) {
    return withLabels(ImmutableMap.of(cell, text));
  }

  /** Returns this overlay with several labels, each as by {@link #withLabel}. */
  public Overlay withLabels(Map<Cell, String> texts) {
    Map<Cell, String> changed = new LinkedHashMap<>(labels);
    changed.putAll(texts);
    changed.values().removeIf(label -> label.trim().isEmpty());
    return new Overlay(features, marks, changed, ghosts);
  }

  /** Returns this overlay with a see-through stone, which shows only if its point is empty. */
  public Overlay withGhost(Cell cell, Side side) {
    Map<Cell, Side> changed = new LinkedHashMap<>(ghosts);
    changed.put(cell, side);
    return new Overlay(features, marks, labels, changed);
  }

  /**
   * Returns this overlay with a line of play, as ghost stones that are labelled from 1. The sides
   * take turns, starting with {@code first}. A pass uses up a turn and a number.
   */
  public Overlay withLine(Side first, List<? extends Move> moves) {
    Overlay overlay = this;
    for (int i = 0; i < moves.size(); i++) {
      if (moves.get(i) instanceof Cell cell) {
        Side side = i % 2 == 0 ? first : first.opponent();
        overlay = overlay.withGhost(cell, side).withLabel(cell, String.valueOf(i + 1));
      }
    }
    return overlay;
  }

  /** Tells whether a feature is shown. */
  public boolean shows(Feature feature) {
    return features.contains(feature);
  }

  /** Returns the marks, in the order in which they are drawn. */
  public List<Mark> marks() {
    return marks;
  }

  /** Returns the labels, uncut. */
  public Map<Cell, String> labels() {
    return labels;
  }

  /** Returns the ghost stones. */
  public Map<Cell, Side> ghosts() {
    return ghosts;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Overlay overlay
        && features.equals(overlay.features)
        && marks.equals(overlay.marks)
        && labels.equals(overlay.labels)
        && ghosts.equals(overlay.ghosts);
  }

  @Override
  public int hashCode() {
    return Objects.hash(features, marks, labels, ghosts);
  }

  @Override
  public String toString() {
    return features + ", marks " + marks + ", labels " + labels + ", ghosts " + ghosts;
  }
}
