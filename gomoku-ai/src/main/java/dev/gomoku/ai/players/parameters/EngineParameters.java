package dev.gomoku.ai.players.parameters;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.ai.engine.search.SearchParameter;
import dev.gomoku.ai.engine.search.SearchSettings;
import java.util.List;
import java.util.Map;

/** The engine's {@link SearchParameter}s, as users see them. */
public final class EngineParameters {
  public static final List<StrategyParameter> DECLARED = declare();

  private EngineParameters() {}

  private static List<StrategyParameter> declare() {
    ImmutableList.Builder<StrategyParameter> declared = ImmutableList.builder();
    for (SearchParameter parameter : SearchParameter.values()) {
      declared.add(
          new StrategyParameter(parameter.id(), parameter.usual, parameter.min, parameter.max));
    }
    return declared.build();
  }

  public static SearchSettings settingsOf(Map<String, Double> given) {
    Map<String, Double> values = ParameterValues.complete(DECLARED, given);
    return new SearchSettings(parameter -> requireNonNull(values.get(parameter.id())));
  }
}
