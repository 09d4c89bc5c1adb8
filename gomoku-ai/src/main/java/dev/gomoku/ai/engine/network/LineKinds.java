package dev.gomoku.ai.engine.network;

import static dev.gomoku.ai.engine.threat.Patterns.VIEW_CELLS;

import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.ai.engine.threat.Patterns;
import dev.gomoku.ai.engine.threat.Shape;
import dev.gomoku.core.Rules;
import java.util.Arrays;

/**
 * Sorts what a cell can see along a line, under one rule, into kinds that each have a vector.
 *
 * <p>A vector is the sum of five <i>parts</i>, which all rules share: one for the view of both
 * sides at once, and one for each side's {@linkplain Patterns view and shape}. A rare line thus
 * learns from the common ones that it resembles. Never changed once made.
 */
public final class LineKinds {
  private static final int EMPTY_HALVES = VIEW_CELLS + 1;
  private static final int HALVES_WITH_STONES = (2 << VIEW_CELLS) - 1 - EMPTY_HALVES;
  private static final int JOINT_HALVES = EMPTY_HALVES + 2 * HALVES_WITH_STONES;

  // The parts: the joint views, of which those without a stone come first, and then each side's.
  private static final int BARE_VIEWS = EMPTY_HALVES * (EMPTY_HALVES + 1) / 2;
  private static final int JOINT_VIEWS = JOINT_HALVES * (JOINT_HALVES + 1) / 2;
  private static final int PER_SIDE = Patterns.VIEWS + Shape.COUNT;
  private static final int MOST_PARTS = 5;

  /** The number of different parts. */
  public static final int PARTS = JOINT_VIEWS + 2 * PER_SIDE;

  private final LineHalves halves;
  private final char[] kinds;
  private final int[] parts;

  public LineKinds(Rules rules) {
    halves = new LineHalves(rules, 1);
    kinds = new char[halves.indexesBehind.length * halves.indexesAhead.length];
    Patterns[] patterns = {new Patterns(rules, 0), new Patterns(rules, 1)};
    // A joint view settles both sides' own views, so it and the two shapes tell the kind.
    char[] numbers = new char[JOINT_VIEWS * Shape.COUNT * Shape.COUNT];
    int[] found = new int[kinds.length * MOST_PARTS];
    int count = 0;
    int next = 0;
    for (int behind : halves.indexesBehind) {
      for (int ahead : halves.indexesAhead) {
        int key = findParts(patterns, behind | ahead, found, count * MOST_PARTS);
        if (numbers[key] == 0) {
          numbers[key] = (char) ++count;
        }
        kinds[next++] = (char) (numbers[key] - 1);
      }
    }
    parts = Arrays.copyOf(found, count * MOST_PARTS);
  }

  /** Writes a line's parts, and returns a number that differs for lines of different kinds. */
  private static int findParts(Patterns[] patterns, int indexes, int[] parts, int first) {
    int key =
        Patterns.unorderedPair(
            jointHalf(patterns, indexes, true), jointHalf(patterns, indexes, false));
    parts[first] = key;
    for (int side = 0; side < 2; side++) {
      int pattern = patterns[side].at(indexes >>> (Short.SIZE * side) & 0xFFFF);
      int shape = patterns[side].shape(pattern);
      parts[first + 1 + 2 * side] = JOINT_VIEWS + side * PER_SIDE + patterns[side].view(pattern);
      parts[first + 2 + 2 * side] = shapePart(side, shape);
      key = key * Shape.COUNT + shape;
    }
    return key;
  }

  /** A side sees no further than the other's first stone, so at most one of them sees any. */
  private static int jointHalf(Patterns[] patterns, int indexes, boolean isBehind) {
    int cells = 0;
    for (int side = 0; side < 2; side++) {
      int half = patterns[side].halfView(indexes >>> (Short.SIZE * side) & 0xFFFF, isBehind);
      cells = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(half);
      if (Integer.bitCount(half) > 1) {
        return EMPTY_HALVES + side * HALVES_WITH_STONES + half - cells - 2;
      }
    }
    return cells;
  }

  /** Returns the part that stands for a side's {@link Shape}. */
  public static int shapePart(int side, int shape) {
    return JOINT_VIEWS + side * PER_SIDE + Patterns.VIEWS + shape;
  }

  public int count() {
    return parts.length / MOST_PARTS;
  }

  /** Returns the kind of the line through a position of a word of {@link Lines}. */
  public int at(Lines lines, long word, int place) {
    return kinds[lines.lookUp(halves.behind, halves.ahead, word, place)];
  }

  /** A line with no stone in view has its joint view alone. */
  public int partCount(int kind) {
    return isBare(kind) ? 1 : MOST_PARTS;
  }

  /** Returns one of a kind's parts. */
  public int part(int kind, int number) {
    return parts[kind * MOST_PARTS + number];
  }

  /**
   * The bound on a kind's numbers. It is zero for a line with no stone in view, so a cell far from
   * all stones adds nothing, and a position has the same value on a larger board.
   */
  public float largest(int kind) {
    return isBare(kind) ? 0 : Steps.LARGEST_LINE;
  }

  private boolean isBare(int kind) {
    return part(kind, 0) < BARE_VIEWS;
  }

  /** Writes a kind's vector, before it is rounded and bounded. */
  public void sumParts(int kind, float[] lineParts, float[] vector) {
    int channels = vector.length;
    System.arraycopy(lineParts, part(kind, 0) * channels, vector, 0, channels);
    for (int number = 1; number < partCount(kind); number++) {
      int first = part(kind, number) * channels;
      for (int channel = 0; channel < channels; channel++) {
        vector[channel] += lineParts[first + channel];
      }
    }
  }

  /** The steps of a number that {@link #sumParts} gave. */
  public float steps(int kind, float number) {
    return Steps.of(number, -Steps.LARGEST_LINE, largest(kind), Steps.PER_CHANNEL);
  }
}
