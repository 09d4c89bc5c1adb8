package dev.gomoku.ai;

import dev.gomoku.ai.players.parameters.EngineParameters;
import java.util.List;
import java.util.Map;

/** The engine with some settings, whose search is left to tune. */
final class TunableEngine implements TunableProvider {
  private final String name;
  private final Engine.Builder settings;

  TunableEngine(String name, Engine.Builder settings) {
    this.name = name;
    this.settings = settings;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<StrategyParameter> parameters() {
    return EngineParameters.DECLARED;
  }

  @Override
  public synchronized Strategy newStrategy(Map<String, Double> values) {
    return settings.parameters(values).build();
  }
}
