package example.strategy;

import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.StrategyProvider;

/** Gives the strategy the name by which {@code gomoku match --plugin} finds it. */
public final class PouncerProvider implements StrategyProvider {
  @Override
  public String name() {
    return "pouncer";
  }

  @Override
  public Strategy newStrategy() {
    return new Pouncer();
  }
}
