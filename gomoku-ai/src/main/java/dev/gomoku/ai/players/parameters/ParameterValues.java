package dev.gomoku.ai.players.parameters;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.StrategyParameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds values to the parameters that a strategy declares. */
public final class ParameterValues {
  private ParameterValues() {}

  /**
   * Returns a value for every parameter, in their order: the given one, or the default.
   *
   * @throws IllegalArgumentException if a name is unknown or declared twice, or a value is out of
   *     range
   */
  public static Map<String, Double> complete(
      List<StrategyParameter> parameters, Map<String, Double> given) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (StrategyParameter parameter : parameters) {
      double value = given.getOrDefault(parameter.name(), parameter.defaultValue());
      checkArgument(
          parameter.min() <= value && value <= parameter.max(),
          "%s must be from %s to %s, not %s",
          parameter.name(),
          parameter.min(),
          parameter.max(),
          value);
      checkArgument(
          values.put(parameter.name(), value) == null,
          "two parameters are named %s",
          parameter.name());
    }
    for (String name : given.keySet()) {
      checkArgument(
          values.containsKey(name),
          "no parameter is named '%s': use %s",
          name,
          String.join(", ", values.keySet()));
    }
    return ImmutableMap.copyOf(values);
  }
}
