package dev.gomoku.ai;

/**
 * Gives a strategy a name by which {@link Strategies} and the command line find it. Name the class,
 * which needs a public constructor without arguments, in {@code
 * META-INF/services/dev.gomoku.ai.StrategyProvider} or in a module's {@code provides} clause.
 */
public interface StrategyProvider {
  /** Returns the name, which is matched in any letter case. */
  String name();

  /** Returns a new strategy. It may be called from several threads at once. */
  Strategy newStrategy();
}
