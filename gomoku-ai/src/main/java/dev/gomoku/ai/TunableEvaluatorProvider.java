package dev.gomoku.ai;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.players.parameters.ParameterValues;
import java.util.List;
import java.util.Map;

/**
 * An {@link EvaluatorProvider} whose evaluator has numbers that can be set in its name and tuned.
 * It is registered as any other provider is.
 */
public interface TunableEvaluatorProvider extends EvaluatorProvider {
  /** Returns the parameters: the same at every call, and named unlike those of the engine. */
  List<StrategyParameter> parameters();

  /**
   * Returns a new evaluator. It may be called from several threads at once.
   *
   * @param values a value within its range for every parameter, by name
   */
  Evaluator newEvaluator(Map<String, Double> values);

  /** Returns a new evaluator with every parameter at its default. */
  @Override
  default Evaluator newEvaluator() {
    return newEvaluator(ParameterValues.complete(parameters(), ImmutableMap.of()));
  }
}
