/** The rules of five in a row, as immutable values. */
module dev.gomoku.core {
  requires transitive org.jspecify;
  requires com.google.common;
  requires java.xml;

  exports dev.gomoku.core;
  exports dev.gomoku.core.opening;
  exports dev.gomoku.core.records;
}
