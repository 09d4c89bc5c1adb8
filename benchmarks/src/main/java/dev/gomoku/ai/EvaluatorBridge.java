package dev.gomoku.ai;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.ThreatBoard;

/** Connects an evaluator to a board as the engine does, which only this package can. */
public final class EvaluatorBridge {
  private EvaluatorBridge() {}

  public static Evaluation connect(Evaluator evaluator, ThreatBoard board) {
    return new EvaluatorAdapter(evaluator, board, Weights.builtIn().networks());
  }
}
