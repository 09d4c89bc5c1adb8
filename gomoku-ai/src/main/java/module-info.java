/** The engine, the strategy SDK and the Gomocup protocol. */
module dev.gomoku.ai {
  requires transitive dev.gomoku.core;
  requires com.google.common;
  requires org.slf4j;

  exports dev.gomoku.ai;
  exports dev.gomoku.ai.protocol;
  exports dev.gomoku.ai.review;
  exports dev.gomoku.ai.solver;

  uses dev.gomoku.ai.EvaluatorProvider;
  uses dev.gomoku.ai.StrategyProvider;
}
