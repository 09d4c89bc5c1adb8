/** The engine, the strategy SDK and the Gomocup protocol. */
@SuppressWarnings("module") // The arena is built after this module.
module dev.gomoku.ai {
  requires transitive dev.gomoku.core;
  requires static com.fasterxml.jackson.annotation;
  requires com.google.common;
  requires org.slf4j;

  exports dev.gomoku.ai;
  exports dev.gomoku.ai.protocol;
  exports dev.gomoku.ai.puzzle;
  exports dev.gomoku.ai.review;
  exports dev.gomoku.ai.solver;

  // For the trainer and the tuner, which are released together with this module.
  exports dev.gomoku.ai.engine.evaluation to
      dev.gomoku.arena;
  exports dev.gomoku.ai.engine.kernel to
      dev.gomoku.arena;
  exports dev.gomoku.ai.engine.network to
      dev.gomoku.arena;
  exports dev.gomoku.ai.engine.threat to
      dev.gomoku.arena;
  exports dev.gomoku.ai.engine.weights to
      dev.gomoku.arena;
  exports dev.gomoku.ai.players.parameters to
      dev.gomoku.arena;

  // For programs that use Jackson 2 or 3, which reads and writes our values by private methods.
  opens dev.gomoku.ai to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens dev.gomoku.ai.puzzle to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens dev.gomoku.ai.review to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens dev.gomoku.ai.solver to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;

  uses dev.gomoku.ai.EvaluatorProvider;
  uses dev.gomoku.ai.PolicyValueProvider;
  uses dev.gomoku.ai.StrategyProvider;
}
