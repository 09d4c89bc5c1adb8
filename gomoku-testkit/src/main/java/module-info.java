/** Generators, laws and contracts for testing win rules and strategies. */
module dev.gomoku.testkit {
  requires transitive dev.gomoku.ai;
  requires transitive net.jqwik.api;
  requires com.google.common;
  requires org.opentest4j;

  exports dev.gomoku.testkit;

  // jqwik makes the contracts' hook by reflection.
  opens dev.gomoku.testkit;
}
