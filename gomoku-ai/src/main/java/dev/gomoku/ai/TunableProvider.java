package dev.gomoku.ai;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.players.parameters.ParameterValues;
import java.util.List;
import java.util.Map;

/**
 * A {@link StrategyProvider} whose strategy has numbers that {@code gomoku tune} can tune. It is
 * registered as any other provider is.
 */
public interface TunableProvider extends StrategyProvider {
  /** Returns the parameters: the same at every call, and each with a name of its own. */
  List<StrategyParameter> parameters();

  /**
   * Returns a new strategy. It may be called from several threads at once.
   *
   * @param values a value within its range for every parameter, by name
   */
  Strategy newStrategy(Map<String, Double> values);

  /** Returns a new strategy with every parameter at its default. */
  @Override
  default Strategy newStrategy() {
    return newStrategy(ParameterValues.complete(parameters(), ImmutableMap.of()));
  }
}
