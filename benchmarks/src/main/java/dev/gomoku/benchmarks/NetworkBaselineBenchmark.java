package dev.gomoku.benchmarks;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** What {@link EvaluatorBenchmark} would be without the network, and without its updates. */
@OperationsPerInvocation(Turn.COUNT)
public class NetworkBaselineBenchmark extends Defaults {
  private final ScoredReplay replay = new ScoredReplay();
  private final Evaluation threats = new ThreatEvaluation(replay.board);
  private final Evaluation network = replay.newNetwork();

  @Benchmark
  public long threatsAlone() {
    return replay.moveByMove(threats);
  }

  /** Reads every line of every cell again, with the same tables. */
  @Benchmark
  public long fromScratch() {
    return replay.fromScratch(network);
  }
}
