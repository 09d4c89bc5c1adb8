package dev.gomoku.ai.review;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Threat;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A cell to highlight: one where a side's stone would win or threaten more than one move can stop.
 * A four on the board shows as a {@link Threat#FIVE} point, and an open three as one or two {@link
 * Threat#OPEN_FOUR} points. Immutable.
 */
public final class ThreatPoint {
  static {
    JsonTree.define(ThreatPoint.class, ThreatPoint::toJson);
  }

  private final Side side;
  private final Cell cell;
  private final Threat threat;
  private final List<Cell> stones;

  ThreatPoint(Side side, Cell cell, Threat threat, Collection<Cell> stones) {
    this.side = side;
    this.cell = cell;
    this.threat = threat;
    this.stones = ImmutableList.sortedCopyOf(stones);
  }

  /**
   * Returns a side's points, strongest first, whoever is to move; none once the game is over. A
   * point that is forbidden to the side is left out, and so is a three that fouls keep from
   * becoming an open four.
   *
   * <p>Nothing is searched, so a UI can call this on its event thread. Thread-safe.
   */
  public static List<ThreatPoint> find(Position position, Side side) {
    return position.isOver() ? ImmutableList.of() : new ThreatScan(position, side).points();
  }

  /** Returns the side whose threat it is. */
  public Side side() {
    return side;
  }

  /** Returns the empty cell. */
  public Cell cell() {
    return cell;
  }

  /**
   * Returns what the side's stone would make there: {@link Threat#FIVE}, {@link Threat#OPEN_FOUR},
   * {@link Threat#FOUR_THREE} or {@link Threat#DOUBLE_THREE}.
   */
  public Threat threat() {
    return threat;
  }

  /** Returns the side's stones that it would be made with, in sorted order. */
  public List<Cell> stones() {
    return stones;
  }

  /**
   * Tells whether this is an {@link Threat#OPEN_FOUR} point that makes two fours, and not just one
   * that is open.
   */
  public boolean makesTwoFours() {
    return threat == Threat.OPEN_FOUR && FourShape.openThreeOf(this).isEmpty();
  }

  /** Returns a sentence such as "Black has a four (h8 i8 j8 k8) and threatens to win at l8." */
  public String describe(Locale locale) {
    return new HintWording(locale).threat(ImmutableList.of(this));
  }

  @JsonValue
  private JsonFields toJson() {
    return ReviewJson.of(this);
  }

  @JsonCreator
  private static ThreatPoint fromJson(JsonInput json) {
    return ReviewJson.threatPoint(json);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ThreatPoint point
        && side == point.side
        && cell.equals(point.cell)
        && threat == point.threat
        && stones.equals(point.stones);
  }

  @Override
  public int hashCode() {
    return Objects.hash(side, cell, threat, stones);
  }

  @Override
  public String toString() {
    return side + " " + cell + ": " + threat + " with " + Notation.formatMoves(stones);
  }
}
