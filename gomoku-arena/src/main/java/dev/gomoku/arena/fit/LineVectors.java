package dev.gomoku.arena.fit;

import dev.gomoku.ai.engine.network.Leap;
import dev.gomoku.ai.engine.network.LineKinds;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Steps;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Rules;
import java.util.Arrays;

/**
 * What is added to a cell, in floats that are rounded as a search has them: a row for each kind of
 * line, and then, for each leap, one for each number of black and of white stones that far away.
 */
final class LineVectors {
  private static final int STONE_COUNTS = Leap.DIRECTIONS + 1;

  final float[] vectors;

  private final Parameters parameters;
  private final int channels;
  private final int leaps;
  private final LineKinds kinds;
  private final FitKernels kernels;
  private final float[] upperBounds;

  /** How far each number of the lines was beyond its bounds. */
  private final float[] excess;

  LineVectors(Parameters parameters, Rules rules, FitKernels kernels) {
    this.parameters = parameters;
    this.channels = parameters.shape.channels();
    this.leaps = parameters.shape.leaps().size();
    this.kinds = new LineKinds(rules);
    this.kernels = kernels;
    this.vectors = new float[withoutStones(leaps)];
    this.upperBounds = new float[withoutStones(0)];
    this.excess = new float[upperBounds.length];
    for (int kind = 0; kind < kinds.count(); kind++) {
      Arrays.fill(upperBounds, kind * channels, (kind + 1) * channels, kinds.largest(kind));
    }
  }

  /** The row for a position of a word of {@link Lines}. */
  int line(Lines lines, long word, int place) {
    return kinds.at(lines, word, place) * channels;
  }

  /** The row of a cell that has no stone one of the leaps away. */
  int withoutStones(int leap) {
    return (kinds.count() + leap * STONE_COUNTS * STONE_COUNTS) * channels;
  }

  /** What one more of a side's stones adds to the number of that row. */
  int stoneStep(int side) {
    return side == ThreatBoard.BLACK ? channels : STONE_COUNTS * channels;
  }

  private int withStones(int leap, int black, int white) {
    return withoutStones(leap) + black * stoneStep(0) + white * stoneStep(1);
  }

  /** Takes up a change of the parameters. */
  void refresh() {
    Arrays.fill(vectors, 0);
    for (int kind = 0; kind < kinds.count(); kind++) {
      int row = kind * channels;
      for (int number = 0; number < kinds.partCount(kind); number++) {
        int part = kinds.part(kind, number) * channels;
        kernels.combine(vectors, row, vectors, row, 1, parameters.lineParts, part);
      }
    }
    roundLines();
    float[] rounded = new float[parameters.leaps.length];
    for (int i = 0; i < rounded.length; i++) {
      rounded[i] = Steps.ofLeap(parameters.leaps[i], parameters.shape) / Steps.PER_CHANNEL;
    }
    for (int leap = 0; leap < leaps; leap++) {
      refreshLeap(leap, rounded);
    }
  }

  private void roundLines() {
    for (int i = 0; i < upperBounds.length; i++) {
      float bounded = Math.max(-Steps.LARGEST_LINE, Math.min(upperBounds[i], vectors[i]));
      excess[i] = vectors[i] - bounded;
      vectors[i] = Steps.nearest(bounded * Steps.PER_CHANNEL) * (1f / Steps.PER_CHANNEL);
    }
  }

  private void refreshLeap(int leap, float[] rounded) {
    for (int black = 0; black < STONE_COUNTS; black++) {
      for (int white = 0; black + white < STONE_COUNTS; white++) {
        int row = withStones(leap, black, white);
        kernels.combine(
            vectors, row, vectors, row, (float) black, rounded, parameters.leapRow(leap, 0));
        kernels.combine(
            vectors, row, vectors, row, (float) white, rounded, parameters.leapRow(leap, 1));
      }
    }
  }

  /** Pulls back what the last refresh found out of bounds, where a gradient would not move it. */
  void removeExcess() {
    for (int kind = 0; kind < kinds.count(); kind++) {
      int part = kinds.part(kind, 0) * channels;
      kernels.combine(
          parameters.lineParts, part, parameters.lineParts, part, -1, excess, kind * channels);
    }
  }

  /** Adds a gradient of the rows to that of the parameters that they are made of. */
  void passOn(float[] slopes, Parameters gradient) {
    for (int kind = 0; kind < kinds.count(); kind++) {
      for (int number = 0; number < kinds.partCount(kind); number++) {
        int part = kinds.part(kind, number) * channels;
        kernels.combine(
            gradient.lineParts, part, gradient.lineParts, part, 1, slopes, kind * channels);
      }
    }
    for (int leap = 0; leap < leaps; leap++) {
      passOnLeap(leap, slopes, gradient.leaps);
    }
  }

  private void passOnLeap(int leap, float[] slopes, float[] gradient) {
    int blackRow = parameters.leapRow(leap, 0);
    int whiteRow = parameters.leapRow(leap, 1);
    for (int black = 0; black < STONE_COUNTS; black++) {
      for (int white = 0; black + white < STONE_COUNTS; white++) {
        int row = withStones(leap, black, white);
        kernels.combine(gradient, blackRow, gradient, blackRow, (float) black, slopes, row);
        kernels.combine(gradient, whiteRow, gradient, whiteRow, (float) white, slopes, row);
      }
    }
  }
}
