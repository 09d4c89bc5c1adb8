package dev.gomoku.ai.engine.network;

import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.ai.engine.kernel.Kernels;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import java.util.function.Supplier;

/** The network at work on one board. */
public final class Inference implements Evaluation {
  private final NetworkShape shape;
  private final PackedHeads[] heads;
  private final ThreatBoard board;
  private final Supplier<KernelFamily> families;
  private final Accumulator accumulator;
  private final Offsets offsets;

  private final float[] inputs;
  private final float[] hidden;
  private final float[] second;
  private final float[] policy;
  private final int[] policySteps;
  private final HiddenCache recent;
  private boolean hiddenIsCurrent;
  private KernelFamily family;
  private Kernels kernels;

  Inference(PackedNetwork network, ThreatBoard board, Supplier<KernelFamily> families) {
    this.shape = network.shape;
    this.heads = network.heads;
    this.board = board;
    this.families = families;
    this.family = families.get();
    this.kernels = family.newKernels(shape.channels(), shape.regionUnits());
    this.accumulator = new Accumulator(network.vectors, shape, board);
    this.offsets = new Offsets(board.grid());
    this.inputs = new float[shape.inputs()];
    this.recent = new HiddenCache(shape.hidden());
    this.hidden = new float[shape.hidden()];
    this.second = new float[shape.secondHidden()];
    this.policy = new float[shape.channels()];
    this.policySteps = new int[shape.channels()];
  }

  @Override
  public void reset() {
    accumulator.reset();
    recent.startSearch();
    hiddenIsCurrent = false;
  }

  @Override
  public void made(int cell) {
    accumulator.made(cell);
    hiddenIsCurrent = false;
  }

  @Override
  public void undone(int cell) {
    accumulator.undone();
    hiddenIsCurrent = false;
  }

  @Override
  public int score() {
    PackedHeads head = heads[board.toMove()];
    updateHidden(head);
    kernels.dense(hidden, head.secondWeights, head.secondBiases, second);
    kernels.cutOff(second);
    return ScoreScale.clampEstimate((int) weigh(second, head.valueWeights, head.valueBias));
  }

  @Override
  public int doubt() {
    PackedHeads head = heads[board.toMove()];
    float steps =
        weigh(hidden, head.doubtByHidden, head.doubtBias) + weigh(second, head.doubtBySecond, 0);
    return Math.max(-MOST_DOUBT, Math.min(MOST_DOUBT, (int) steps));
  }

  /** Two sums do not wait for each other. */
  private static float weigh(float[] units, float[] weights, float bias) {
    float even = bias;
    float odd = 0;
    for (int unit = 0; unit < units.length; unit += 2) {
      even += units[unit] * weights[unit];
      odd += units[unit + 1] * weights[unit + 1];
    }
    return even + odd;
  }

  private void updateHidden(PackedHeads head) {
    if (hiddenIsCurrent) {
      return;
    }
    if (!family.equals(families.get())) {
      family = families.get();
      kernels = family.newKernels(shape.channels(), shape.regionUnits());
    }
    int firstSum = accumulator.update(kernels);
    int flags = Situation.flags(board);
    for (int flag = 0; flag < Situation.FLAGS; flag++) {
      inputs[shape.pooled() + flag] = (float) (flags >>> flag & 1);
    }
    kernels.poolRegions(
        accumulator.sums, firstSum, accumulator.touchedRegions(), head.region, inputs);
    kernels.dense(inputs, head.hiddenWeights, head.hiddenBiases, hidden);
    kernels.cutOff(hidden);
    recent.store(board.hash(), hidden);
    hiddenIsCurrent = true;
  }

  @Override
  public boolean isWorthCaching() {
    return true;
  }

  @Override
  public void ownBoard() {
    board.dropValue();
  }

  @Override
  public boolean ranksByNetwork() {
    return true;
  }

  @Override
  public void rank(int[] moves, int count, int[] ranks) {
    PackedHeads head = heads[board.toMove()];
    int pressure = Situation.pressure(board);
    hiddenIsCurrent = hiddenIsCurrent || recent.recall(board.hash(), hidden);
    updateHidden(head);
    accumulator.update(kernels);
    kernels.dense(hidden, head.policyWeights, head.policyBiases[pressure], policy);
    for (int channel = 0; channel < policy.length; channel++) {
      policySteps[channel] =
          Ints.constrainToRange(
              (int) policy[channel],
              -PackedHeads.LARGEST_POLICY_WEIGHT,
              PackedHeads.LARGEST_POLICY_WEIGHT);
    }
    for (int i = 0; i < count; i++) {
      ranks[i] = accumulator.places[moves[i]];
    }
    kernels.weighCells(accumulator.cells, policySteps, ranks, count);
    for (int i = 0; i < count; i++) {
      ranks[i] >>= PackedHeads.POLICY_SHIFT;
    }
    head.terms[pressure].addTo(ranks, moves, count, board, offsets);
  }
}
