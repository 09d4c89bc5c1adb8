package dev.gomoku.ai.fit;

import static dev.gomoku.ai.network.Parameters.CHANNELS;

import dev.gomoku.ai.network.Parameters;
import dev.gomoku.ai.threat.Patterns;
import dev.gomoku.core.Rules;
import java.util.Arrays;

/** The vector of each line pattern, and its gradient. */
final class LineVectors {
  // Black's patterns, then White's.
  final float[][] vectors;
  final float[][] vectorGradients;

  private final Parameters parameters;
  private final Patterns[] patterns;

  LineVectors(Parameters parameters, Rules rules) {
    this.parameters = parameters;
    this.patterns = new Patterns[] {new Patterns(rules, 0), new Patterns(rules, 1)};
    this.vectors = new float[patterns[0].count() + patterns[1].count()][];
    this.vectorGradients = new float[vectors.length][CHANNELS];
    refresh();
  }

  /** Takes up a change of the parameters. */
  void refresh() {
    for (int side = 0; side < 2; side++) {
      float[][] ofSide = parameters.lineVectors(side, patterns[side]);
      System.arraycopy(ofSide, 0, vectors, vectorOf(side, 0), ofSide.length);
    }
  }

  private int vectorOf(int side, int pattern) {
    return side * patterns[0].count() + pattern;
  }

  /** The number of the vector for a line's index, as one side sees it. */
  int at(int side, int index) {
    return vectorOf(side, patterns[side].at(index));
  }

  /** Hands over the gradients, and sets them back to zero. */
  void drainInto(Parameters gradient) {
    for (int side = 0; side < 2; side++) {
      for (int pattern = 0; pattern < patterns[side].count(); pattern++) {
        float[] gathered = vectorGradients[vectorOf(side, pattern)];
        Vectors.addScaled(gradient.views[side][patterns[side].view(pattern)], 1, gathered);
        Vectors.addScaled(gradient.shapes[side][patterns[side].shape(pattern)], 1, gathered);
        Arrays.fill(gathered, 0);
      }
    }
  }
}
