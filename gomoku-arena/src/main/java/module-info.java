/** Matches, ratings, reports and training. */
@SuppressWarnings("requires-automatic") // Both have declared their module names.
module dev.gomoku.arena {
  requires transitive dev.gomoku.ai;
  requires com.fasterxml.jackson.databind;
  requires com.google.common;
  requires java.desktop;
  requires org.apache.commons.numbers.gamma;
  requires org.jfree.jfreechart;
  requires org.slf4j;

  exports dev.gomoku.arena;
  exports dev.gomoku.arena.openings;
  exports dev.gomoku.arena.rating;
  exports dev.gomoku.arena.report;
  exports dev.gomoku.arena.selfplay;
  exports dev.gomoku.arena.stats;
  exports dev.gomoku.arena.train;
  exports dev.gomoku.arena.tune;

  opens dev.gomoku.arena to
      com.fasterxml.jackson.databind;
  opens dev.gomoku.arena.fingerprint to
      com.fasterxml.jackson.databind;
  opens dev.gomoku.arena.planning to
      com.fasterxml.jackson.databind;
  opens dev.gomoku.arena.storage to
      com.fasterxml.jackson.databind;
}
