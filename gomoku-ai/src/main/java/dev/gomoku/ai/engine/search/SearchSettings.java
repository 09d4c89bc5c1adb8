package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** A value for each {@link SearchParameter}. Immutable. */
@SuppressWarnings("EnumOrdinal") // The search reads these at every node.
public final class SearchSettings {
  private static final int TABULATED = 128;
  private static final float[] LOGARITHMS = logarithms();

  public static final SearchSettings USUAL = new SearchSettings(parameter -> parameter.usual);

  /**
   * A search that ends in its first iteration, with fewer nodes than this, prefers an answer to a
   * threat to an untried move of higher rank. That is never wrong, so it is not tuned.
   */
  final long carefulBelowNodes;

  private final ToDoubleFunction<SearchParameter> source;
  private final float[] values = new float[SearchParameter.values().length];
  private final int[] wholeValues = new int[values.length];
  private final int[] moveCounts = new int[TABULATED];
  private final float[] doubtFactors = new float[2 * Evaluation.MOST_DOUBT + 1];

  public SearchSettings(ToDoubleFunction<SearchParameter> source) {
    this(source, Long.MAX_VALUE);
  }

  public SearchSettings(ToDoubleFunction<SearchParameter> source, long carefulBelowNodes) {
    this.carefulBelowNodes = carefulBelowNodes;
    this.source = source;
    for (SearchParameter parameter : SearchParameter.values()) {
      values[parameter.ordinal()] = (float) source.applyAsDouble(parameter);
      wholeValues[parameter.ordinal()] = Math.round(values[parameter.ordinal()]);
    }
    double base = source.applyAsDouble(SearchParameter.MOVE_COUNT_BASE);
    double power = source.applyAsDouble(SearchParameter.MOVE_COUNT_POWER);
    Arrays.setAll(moveCounts, depth -> (int) (base + StrictMath.pow(depth + 1, power)));
    double perStep = get(SearchParameter.DOUBT_POWER) / Evaluation.STEPS_PER_LOG_DOUBT;
    for (int i = 0; i < doubtFactors.length; i++) {
      doubtFactors[i] = (float) StrictMath.exp(perStep * (i - Evaluation.MOST_DOUBT));
    }
  }

  private static float[] logarithms() {
    float[] logarithms = new float[TABULATED];
    for (int i = 1; i < TABULATED; i++) {
      logarithms[i] = (float) StrictMath.log(i);
    }
    return logarithms;
  }

  /** Returns these settings with the ideas switched off that rely on the network's policy. */
  SearchSettings withoutPolicy() {
    return new SearchSettings(
        parameter ->
            Double.isNaN(parameter.withoutPolicy)
                ? source.applyAsDouble(parameter)
                : parameter.withoutPolicy,
        carefulBelowNodes);
  }

  float get(SearchParameter parameter) {
    return values[parameter.ordinal()];
  }

  int whole(SearchParameter parameter) {
    return wholeValues[parameter.ordinal()];
  }

  /** How many moves are tried before the rest are dropped, once one of them does not lose. */
  int moveCount(float depth, boolean improving) {
    int count = moveCounts[Math.min((int) depth, TABULATED - 1)];
    return improving ? count : count * 2 / 3 + 1;
  }

  /** Takes an {@link Evaluation#doubt}. */
  float doubtFactor(int doubt) {
    return doubtFactors[doubt + Evaluation.MOST_DOUBT];
  }

  float lateMoveReduction(float depth, int moveNumber) {
    return get(SearchParameter.LATE_MOVE_SCALE)
        * LOGARITHMS[Math.min((int) depth, TABULATED - 1)]
        * LOGARITHMS[Math.min(moveNumber, TABULATED - 1)];
  }
}
