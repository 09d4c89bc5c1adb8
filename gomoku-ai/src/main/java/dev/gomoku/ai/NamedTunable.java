package dev.gomoku.ai;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.players.parameters.NameWithSettings;
import dev.gomoku.ai.players.parameters.ParameterValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A strategy with the values that its name gives. One that is written in the name is fixed, and one
 * from a file is where a tuning starts.
 */
final class NamedTunable implements TunableProvider {
  private final String name;
  private final Map<String, Double> values;
  private final List<StrategyParameter> free;
  private final Function<Map<String, Double>, Strategy> factory;

  /**
   * Reads the values.
   *
   * @param accepted the parameters that the name may set
   * @param tuned those of them that a tuner is to vary
   */
  NamedTunable(
      String name,
      NameWithSettings given,
      List<StrategyParameter> accepted,
      List<StrategyParameter> tuned,
      Function<Map<String, Double>, Strategy> factory) {
    this.name = name;
    this.values = given.values(accepted);
    this.factory = factory;
    ImmutableList.Builder<StrategyParameter> free = ImmutableList.builder();
    for (StrategyParameter one : tuned) {
      if (!given.settings().containsKey(one.name())) {
        free.add(
            new StrategyParameter(
                one.name(), requireNonNull(values.get(one.name())), one.min(), one.max()));
      }
    }
    this.free = free.build();
  }

  static NamedTunable of(String name, NameWithSettings given, TunableProvider provider) {
    return new NamedTunable(
        name, given, provider.parameters(), provider.parameters(), provider::newStrategy);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<StrategyParameter> parameters() {
    return free;
  }

  @Override
  public Strategy newStrategy(Map<String, Double> tuned) {
    Map<String, Double> all = new LinkedHashMap<>(values);
    all.putAll(ParameterValues.complete(free, tuned));
    return factory.apply(ImmutableMap.copyOf(all));
  }
}
