package dev.gomoku.ai.engine.network.flat;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.MoveTerms;
import dev.gomoku.ai.engine.network.Situation;
import dev.gomoku.ai.engine.threat.Patterns;
import dev.gomoku.ai.engine.threat.Shape;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * The numbers in weights of format 1.
 *
 * <p>An empty cell has {@link #CHANNELS} channels. Each is the sum of eight line vectors, one for
 * each direction and side, with anything below zero cut off. The <i>value head</i> reads the sum of
 * all empty cells, less that of the empty board. The <i>policy head</i> reads one cell.
 */
public final class FlatParameters implements Coefficients {
  public static final int FORMAT = 1;
  public static final int CHANNELS = 16;
  public static final int HIDDEN = 16;

  /** What the sum over the board is multiplied by before the value head. */
  public static final float POOL_SCALE = 0.04f;

  /** A line vector is the sum of these two: by side, then view or shape, then channel. */
  public final float[][][] views = new float[2][Patterns.VIEWS][CHANNELS];

  public final float[][][] shapes = new float[2][Shape.COUNT][CHANNELS];

  /** By the side to move. */
  public final Heads[] heads = {new Heads(), new Heads()};

  /** What is read from the channels when one side is to move. */
  public static final class Heads {
    public final float[][] hidden = new float[HIDDEN][CHANNELS];
    public final float[] hiddenBias = new float[HIDDEN];

    /** What each of the {@link Situation#flags} adds to the hidden layer. */
    public final float[][] flags = new float[Situation.FLAGS][HIDDEN];

    /** From the hidden layer to the log-odds of a win, with the bias last. */
    public final float[] output = new float[HIDDEN + 1];

    /** By {@link Situation#pressure}. */
    public final Policy[] policies = {new Policy(), new Policy(), new Policy()};
  }

  /** The terms of a cell's log-odds of being the best move. */
  public static final class Policy {
    public final float[] channels = new float[CHANNELS];
    public final MoveTerms terms = new MoveTerms();
  }

  @Override
  public int format() {
    return FORMAT;
  }

  @Override
  public Function<ThreatBoard, Evaluation> packFor(Rules rules) {
    FlatNetwork network = new FlatNetwork(this, rules);
    return board -> new FlatInference(network, board);
  }

  @Override
  public List<float[]> rows() {
    List<float[]> rows = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      Heads head = heads[side];
      Collections.addAll(rows, views[side]);
      Collections.addAll(rows, shapes[side]);
      Collections.addAll(rows, head.hidden);
      rows.add(head.hiddenBias);
      Collections.addAll(rows, head.flags);
      rows.add(head.output);
      for (Policy policy : head.policies) {
        rows.add(policy.channels);
        rows.addAll(policy.terms.rows());
      }
    }
    return rows;
  }

  /** Returns the vector of each of one side's patterns. */
  float[][] lineVectors(int side, Patterns patterns) {
    float[][] vectors = new float[patterns.count()][CHANNELS];
    for (int pattern = 0; pattern < vectors.length; pattern++) {
      float[] view = views[side][patterns.view(pattern)];
      float[] shape = shapes[side][patterns.shape(pattern)];
      for (int channel = 0; channel < CHANNELS; channel++) {
        vectors[pattern][channel] = view[channel] + shape[channel];
      }
    }
    return vectors;
  }
}
