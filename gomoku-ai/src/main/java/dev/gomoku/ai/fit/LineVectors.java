package dev.gomoku.ai.fit;

import static dev.gomoku.ai.engine.kernel.Widths.CHANNELS;

import dev.gomoku.ai.engine.kernel.FitKernels;
import dev.gomoku.ai.engine.network.LineKinds;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.Regions;
import dev.gomoku.ai.engine.network.Steps;
import dev.gomoku.ai.engine.threat.Lines;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Rules;
import java.util.Arrays;

/**
 * What is added to a cell, in floats that are rounded as a search has them: a row for each kind of
 * line, and then one for each number of black and of white stones a knight's move away.
 */
final class LineVectors {
  private static final int KNIGHT_COUNTS = Regions.MOST_KNIGHTS + 1;

  final float[] vectors;

  private final Parameters parameters;
  private final LineKinds kinds;
  private final FitKernels kernels;
  private final float[] upperBounds;

  /** How far each number of the lines was beyond its bounds. */
  private final float[] excess;

  LineVectors(Parameters parameters, Rules rules, FitKernels kernels) {
    this.parameters = parameters;
    this.kinds = new LineKinds(rules);
    this.kernels = kernels;
    this.vectors = new float[withoutKnights() + KNIGHT_COUNTS * KNIGHT_COUNTS * CHANNELS];
    this.upperBounds = new float[withoutKnights()];
    this.excess = new float[upperBounds.length];
    for (int kind = 0; kind < kinds.count(); kind++) {
      Arrays.fill(upperBounds, kind * CHANNELS, (kind + 1) * CHANNELS, kinds.largest(kind));
    }
  }

  /** The row for a position of a word of {@link Lines}. */
  int line(Lines lines, long word, int place) {
    return kinds.at(lines, word, place) * CHANNELS;
  }

  /** The row of a cell that has no stone a knight's move away. */
  int withoutKnights() {
    return kinds.count() * CHANNELS;
  }

  /** What one more of a side's stones adds to the number of that row. */
  static int knightStep(int side) {
    return side == ThreatBoard.BLACK ? CHANNELS : KNIGHT_COUNTS * CHANNELS;
  }

  private int knights(int black, int white) {
    return withoutKnights() + black * knightStep(0) + white * knightStep(1);
  }

  /** Takes up a change of the parameters. */
  void refresh() {
    Arrays.fill(vectors, 0);
    for (int kind = 0; kind < kinds.count(); kind++) {
      int row = kind * CHANNELS;
      for (int number = 0; number < kinds.partCount(kind); number++) {
        int part = kinds.part(kind, number) * CHANNELS;
        kernels.combine(vectors, row, vectors, row, 1, parameters.lineParts, part);
      }
    }
    roundLines();
    refreshKnights();
  }

  private void roundLines() {
    for (int i = 0; i < upperBounds.length; i++) {
      float bounded = Math.max(-Steps.LARGEST_LINE, Math.min(upperBounds[i], vectors[i]));
      excess[i] = vectors[i] - bounded;
      vectors[i] = Steps.nearest(bounded * Steps.PER_CHANNEL) * (1f / Steps.PER_CHANNEL);
    }
  }

  private void refreshKnights() {
    float[] rounded = new float[parameters.knights.length];
    for (int i = 0; i < rounded.length; i++) {
      rounded[i] = Steps.ofKnight(parameters.knights[i]) / Steps.PER_CHANNEL;
    }
    for (int black = 0; black < KNIGHT_COUNTS; black++) {
      for (int white = 0; black + white < KNIGHT_COUNTS; white++) {
        int row = knights(black, white);
        kernels.combine(vectors, row, vectors, row, (float) black, rounded, 0);
        kernels.combine(vectors, row, vectors, row, (float) white, rounded, CHANNELS);
      }
    }
  }

  /** Pulls back what the last refresh found out of bounds, where a gradient would not move it. */
  void removeExcess() {
    for (int kind = 0; kind < kinds.count(); kind++) {
      int part = kinds.part(kind, 0) * CHANNELS;
      kernels.combine(
          parameters.lineParts, part, parameters.lineParts, part, -1, excess, kind * CHANNELS);
    }
  }

  /** Adds a gradient of the rows to that of the parameters that they are made of. */
  void passOn(float[] slopes, Parameters gradient) {
    for (int kind = 0; kind < kinds.count(); kind++) {
      for (int number = 0; number < kinds.partCount(kind); number++) {
        int part = kinds.part(kind, number) * CHANNELS;
        kernels.combine(
            gradient.lineParts, part, gradient.lineParts, part, 1, slopes, kind * CHANNELS);
      }
    }
    float[] bySide = gradient.knights;
    for (int black = 0; black < KNIGHT_COUNTS; black++) {
      for (int white = 0; black + white < KNIGHT_COUNTS; white++) {
        int row = knights(black, white);
        kernels.combine(bySide, 0, bySide, 0, (float) black, slopes, row);
        kernels.combine(bySide, CHANNELS, bySide, CHANNELS, (float) white, slopes, row);
      }
    }
  }
}
