package example.strategy;

import dev.gomoku.ai.Strategy;
import dev.gomoku.testkit.TacticsContract;

class PouncerTest implements TacticsContract {
  @Override
  public Strategy newStrategy() {
    return new Pouncer();
  }
}
