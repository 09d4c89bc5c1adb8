package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What wins and what is forbidden: a preset, or house rules from {@link #builder}. Rules with the
 * same content are equal, however they were made.
 */
public final class Rules {
  private static final Rules FREESTYLE = builder().build();
  private static final Rules STANDARD = builder().overline(Overline.NO_WIN).build();
  private static final Rules RENJU = builder().forbid(Side.BLACK, Foul.values()).build();
  private static final Rules CARO = builder().overline(Overline.NO_WIN).blockedEnds(true).build();
  private static final Rules CARO_OVERLINE = builder().blockedEnds(true).build();
  private static final Rules OMOK =
      builder()
          .overline(Overline.NO_WIN)
          .forbid(Side.BLACK, Foul.DOUBLE_THREE)
          .forbid(Side.WHITE, Foul.DOUBLE_THREE)
          .build();

  private static final int RENJU_STONES_BEFORE_PASS = 3;

  private final int runLength;
  private final boolean blockedEnds;
  private final SideRules black;
  private final SideRules white;
  private final int code;

  private record SideRules(Overline overline, Set<Foul> forbidden, WinCheck win, FoulCheck foul) {
    int code() {
      int code = overline == Overline.WINS ? 1 : 0;
      for (Foul shape : Foul.values()) {
        code = code << 1 | (forbidden.contains(shape) ? 1 : 0);
      }
      return code;
    }
  }

  private Rules(int runLength, boolean blockedEnds, SideRules black, SideRules white) {
    this.runLength = runLength;
    this.blockedEnds = blockedEnds;
    this.black = black;
    this.white = white;
    this.code = runLength << 9 | (blockedEnds ? 1 << 8 : 0) | black.code() << 4 | white.code();
  }

  /** Five or more in a row win. */
  public static Rules freestyle() {
    return FREESTYLE;
  }

  /** Exactly five win; an overline is legal and does not. */
  public static Rules standard() {
    return STANDARD;
  }

  /** Black may make no overline, double-four or double-three; White wins with five or more. */
  public static Rules renju() {
    return RENJU;
  }

  /** Exactly five win, unless the opponent has a stone at both ends. Gomocup's rule 9. */
  public static Rules caro() {
    return CARO;
  }

  /** As {@link #caro}, but an overline always wins. Gomocup's rule 8. */
  public static Rules caroOverline() {
    return CARO_OVERLINE;
  }

  /** Exactly five win, and neither side may make a double-three. */
  public static Rules omok() {
    return OMOK;
  }

  /** Returns the six presets. */
  public static List<Rules> presets() {
    return ImmutableList.of(FREESTYLE, STANDARD, RENJU, CARO, CARO_OVERLINE, OMOK);
  }

  /** Starts house rules from freestyle. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Reads what {@link #id} writes, in any letter case: a preset's name, or house rules such as
   * {@code run=4,overline=no-win}.
   *
   * @throws IllegalArgumentException if the text names no rules, or gives a setting twice
   */
  @JsonCreator
  public static Rules parse(String id) {
    return RulesText.parse(id);
  }

  /**
   * As {@link #parse}, under the name by which Spring converts a request parameter.
   *
   * @throws IllegalArgumentException if {@code parse} does
   */
  public static Rules valueOf(String id) {
    return parse(id);
  }

  /**
   * Returns {@code freestyle}, {@code standard}, {@code renju}, {@code caro}, {@code caro-overline}
   * or {@code omok}, or for house rules a list of their settings.
   */
  @JsonValue
  public String id() {
    return RulesText.format(this);
  }

  /** Returns how many stones in a row win, from 3 to 6. */
  public int runLength() {
    return runLength;
  }

  /** Returns what a longer run means for a side. */
  public Overline overline(Side side) {
    return of(side).overline();
  }

  /** Returns the shapes that a side may not make. */
  public Set<Foul> forbidden(Side side) {
    return of(side).forbidden();
  }

  /**
   * Tells whether a run of the winning length fails to win with an opposing stone directly at both
   * ends. The edge of the board does not block.
   */
  public boolean blockedEnds() {
    return blockedEnds;
  }

  /** Tells whether a side has a winning run anywhere on the board. Allocates nothing. */
  public boolean hasWon(Board board, Side side) {
    return of(side).win().hasWon(board);
  }

  /**
   * Tells whether a side's stone on the cell is in a winning run, whether it has been placed yet or
   * not. False if the opponent's stone is there. Allocates nothing.
   *
   * @throws IllegalArgumentException if the cell is off the board
   */
  public boolean winsAt(Board board, Cell cell, Side side) {
    return of(side).win().winsAt(board, board.indexOf(cell));
  }

  /** Returns the cells of all a side's winning runs, in sorted order; none if it has not won. */
  public List<Cell> winningCells(Board board, Side side) {
    return of(side).win().winningCells(board);
  }

  /**
   * Returns the foul that a side would commit by playing the cell. A winning move is never a foul,
   * and an occupied cell has none.
   *
   * @throws IllegalArgumentException if the cell is off the board
   */
  public Optional<Foul> foulAt(Board board, Cell cell, Side side) {
    return board.isEmpty(cell)
        ? Optional.ofNullable(of(side).foul().foulAt(board, cell))
        : Optional.empty();
  }

  private SideRules of(Side side) {
    return Objects.requireNonNull(side, "side") == Side.BLACK ? black : white;
  }

  /** A number that differs for any two different rules. */
  int code() {
    return code;
  }

  /** Returns how many stones must be on the board before a player may pass: 0, except in Renju. */
  public int stonesBeforePass() {
    return equals(RENJU) ? RENJU_STONES_BEFORE_PASS : 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rules rules && code == rules.code;
  }

  @Override
  public int hashCode() {
    return code;
  }

  /** Returns {@link #id}. */
  @Override
  public String toString() {
    return id();
  }

  /** Collects house rules, starting from freestyle. Not safe to share between threads. */
  public static final class Builder {
    private int runLength = 5;
    private boolean blockedEnds;
    private final Map<Side, Overline> overlines = new EnumMap<>(Side.class);
    private final Map<Side, List<Foul>> forbidden = new EnumMap<>(Side.class);

    private Builder() {}

    /**
     * Sets how many stones in a row win.
     *
     * @throws IllegalArgumentException if the length is not from 3 to 6
     */
    public Builder runLength(int length) {
      if (length < 3 || length > 6) {
        throw new IllegalArgumentException("the run length must be from 3 to 6, not " + length);
      }
      runLength = length;
      return this;
    }

    /** Sets what an overline means for both sides. */
    public Builder overline(Overline meaning) {
      return overline(Side.BLACK, meaning).overline(Side.WHITE, meaning);
    }

    /** Sets what an overline means for one side. */
    public Builder overline(Side side, Overline meaning) {
      overlines.put(side, Objects.requireNonNull(meaning, "meaning"));
      return this;
    }

    /** Forbids shapes to a side, besides those forbidden so far. */
    public Builder forbid(Side side, Foul... shapes) {
      forbidden.computeIfAbsent(side, unused -> new ArrayList<>()).addAll(Arrays.asList(shapes));
      return this;
    }

    /** Sets {@link Rules#blockedEnds}. */
    public Builder blockedEnds(boolean blocked) {
      blockedEnds = blocked;
      return this;
    }

    /**
     * Returns the rules.
     *
     * @throws IllegalArgumentException if an overline is both forbidden and given another meaning,
     *     or a shape is forbidden at a run length other than five
     */
    public Rules build() {
      return new Rules(runLength, blockedEnds, rulesFor(Side.BLACK), rulesFor(Side.WHITE));
    }

    private SideRules rulesFor(Side side) {
      Set<Foul> shapes = EnumSet.noneOf(Foul.class);
      shapes.addAll(forbidden.getOrDefault(side, ImmutableList.of()));
      boolean overlineListed = shapes.contains(Foul.OVERLINE);
      Overline overline =
          overlines.getOrDefault(side, overlineListed ? Overline.FORBIDDEN : Overline.WINS);
      if (overline == Overline.FORBIDDEN) {
        shapes.add(Foul.OVERLINE);
      } else if (overlineListed) {
        throw new IllegalArgumentException(
            "an overline cannot be both forbidden to " + side + " and set to " + overline);
      }
      if (!shapes.isEmpty() && runLength != 5) {
        throw new IllegalArgumentException(
            "shapes can be forbidden only at run length 5, not " + runLength);
      }
      WinCheck win = new WinCheck(side, runLength, overline == Overline.WINS, blockedEnds);
      return new SideRules(
          overline, Sets.immutableEnumSet(shapes), win, new FoulCheck(side, win, shapes));
    }
  }
}
