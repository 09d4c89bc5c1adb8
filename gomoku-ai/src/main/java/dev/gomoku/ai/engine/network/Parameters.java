package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The network's numbers, as they are fitted and stored; or a gradient of the same form. Mutable.
 * {@code docs/internals/network.md} describes the layers.
 */
public final class Parameters implements Coefficients {
  public static final int FORMAT = 4;

  // Sums over many cells are scaled down, so that every layer's inputs are near 1.
  public static final float REGION_SUM_SCALE = 0.08f;
  public static final float UNIT_TOTAL_SCALE = 0.5f;
  public static final float CHANNEL_TOTAL_SCALE = 0.04f;

  public final NetworkShape shape;

  /** The parts of the line vectors: a row of channels for each {@link LineKinds#part}. */
  public final float[] lineParts;

  /** By leap and then by side: the row that a stone adds to each cell that is that leap away. */
  public final float[] leaps;

  /** By the side to move. */
  public final Heads[] heads;

  /** Makes parameters that are all zero. */
  public Parameters(NetworkShape shape) {
    this.shape = shape;
    this.lineParts = new float[LineKinds.PARTS * shape.channels()];
    this.leaps = new float[shape.leaps().size() * 2 * shape.channels()];
    this.heads = new Heads[] {new Heads(shape), new Heads(shape)};
  }

  /** Where a side's row for a leap starts in {@link #leaps}. */
  public int leapRow(int leap, int side) {
    return (2 * leap + side) * shape.channels();
  }

  /**
   * Copies a layer's weights to a row for each input, as the kernels take them, and returns those.
   */
  public static float[][] split(float[] weights, float[][] rows) {
    for (int input = 0; input < rows.length; input++) {
      System.arraycopy(weights, input * rows[input].length, rows[input], 0, rows[input].length);
    }
    return rows;
  }

  /** A dense layer. */
  public static final class Layer {
    /** By input, then by output. */
    public final float[] weights;

    public final float[] biases;

    Layer(int inputs, int outputs) {
      weights = new float[inputs * outputs];
      biases = new float[outputs];
    }
  }

  /** What is read from the cells when one side is to move. */
  public static final class Heads {
    public final Layer region;
    public final Layer hidden;
    public final Layer second;

    /** From the second hidden layer to the log-odds of a win. */
    public final Layer value;

    /** From both hidden layers to the natural logarithm of the {@link Evaluation#doubt}. */
    public final Layer doubt;

    /** From the hidden layer to what each channel of a cell adds to its log-odds as a move. */
    public final float[] policyWeights;

    // By Situation.pressure.
    public final float[][] policyBiases;
    public final MoveTerms[] terms = {new MoveTerms(), new MoveTerms(), new MoveTerms()};

    public Heads(NetworkShape shape) {
      region = new Layer(shape.channels(), shape.regionUnits());
      hidden = new Layer(shape.inputs(), shape.hidden());
      second = new Layer(shape.hidden(), shape.secondHidden());
      value = new Layer(shape.secondHidden(), 1);
      doubt = new Layer(shape.hidden() + shape.secondHidden(), 1);
      policyWeights = new float[shape.hidden() * shape.channels()];
      policyBiases = new float[Situation.PRESSURES][shape.channels()];
    }

    /** Returns every array, in the order in which they are stored. */
    public List<float[]> rows() {
      List<float[]> rows = new ArrayList<>();
      for (Layer layer : new Layer[] {region, hidden, second, value, doubt}) {
        Collections.addAll(rows, layer.weights, layer.biases);
      }
      rows.add(policyWeights);
      for (int pressure = 0; pressure < Situation.PRESSURES; pressure++) {
        rows.add(policyBiases[pressure]);
        rows.addAll(terms[pressure].rows());
      }
      return rows;
    }
  }

  @Override
  public int format() {
    return FORMAT;
  }

  @Override
  public List<float[]> rows() {
    List<float[]> rows = new ArrayList<>();
    Collections.addAll(rows, lineParts, leaps);
    for (Heads head : heads) {
      rows.addAll(head.rows());
    }
    return rows;
  }

  /** Returns the {@link #rows} but for those of the doubt, which formats 2 and 3 lack. */
  public List<float[]> rowsWithoutDoubt() {
    List<float[]> rows = rows();
    for (Heads head : heads) {
      rows.remove(head.doubt.weights);
      rows.remove(head.doubt.biases);
    }
    return rows;
  }

  /** Returns parameters that can be changed without changing these. */
  public Parameters copy() {
    Parameters copy = new Parameters(shape);
    List<float[]> from = rows();
    List<float[]> to = copy.rows();
    for (int row = 0; row < from.size(); row++) {
      System.arraycopy(from.get(row), 0, to.get(row), 0, from.get(row).length);
    }
    return copy;
  }

  @Override
  public Function<ThreatBoard, Evaluation> packFor(Rules rules) {
    return packFor(rules, VectorWarmUp.start());
  }

  /**
   * As {@link #packFor(Rules)}, with the form of the kernels that is asked for at each position.
   */
  public Function<ThreatBoard, Evaluation> packFor(Rules rules, Supplier<KernelFamily> kernels) {
    PackedNetwork network = new PackedNetwork(this, rules);
    return board -> new Inference(network, board, kernels);
  }
}
