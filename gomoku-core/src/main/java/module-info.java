/** The rules of five in a row, as immutable values. */
module dev.gomoku.core {
  requires transitive org.jspecify;
  requires com.google.common;

  exports dev.gomoku.core;
}
