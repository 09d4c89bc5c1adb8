package dev.gomoku.benchmarks;

import dev.gomoku.ai.EvaluatorBridge;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** An evaluator as the search uses it, the board's own work included. */
@OperationsPerInvocation(Turn.COUNT)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 10, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class EvaluatorBenchmark extends Defaults {
  private final ScoredReplay replay = new ScoredReplay();
  private Evaluation evaluation;

  @Setup
  public void setUp(KernelParameter kernel, EvaluatorParameter evaluator) {
    kernel.choose();
    evaluation =
        evaluator
            .named()
            .map(named -> EvaluatorBridge.connect(named.get(), replay.board))
            .orElseGet(replay::newNetwork);
  }

  /** Makes and scores each move of a game, and then undoes them all. */
  @Benchmark
  public long makeScoreUndo() {
    return replay.moveByMove(evaluation);
  }
}
