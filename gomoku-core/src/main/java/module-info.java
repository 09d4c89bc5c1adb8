/** The rules of five in a row, as immutable values. */
@SuppressWarnings("module") // The others are built after this module.
module dev.gomoku.core {
  requires transitive org.jspecify;
  requires static com.fasterxml.jackson.annotation;
  requires com.github.albfernandez.juniversalchardet;
  requires com.google.common;
  requires java.xml;

  exports dev.gomoku.core;
  exports dev.gomoku.core.explorer;
  exports dev.gomoku.core.live;
  exports dev.gomoku.core.opening;
  exports dev.gomoku.core.picture;
  exports dev.gomoku.core.records;

  // For our other modules, which are released together with this one.
  exports dev.gomoku.core.gomocup to
      dev.gomoku.ai;
  exports dev.gomoku.core.picture.scene to
      dev.gomoku.swing;
  exports dev.gomoku.core.support to
      dev.gomoku.ai,
      dev.gomoku.arena,
      dev.gomoku.demo;

  // For programs that use Jackson 2 or 3, which reads and writes our values by private methods.
  opens dev.gomoku.core to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens dev.gomoku.core.live to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens dev.gomoku.core.support to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens dev.gomoku.core.opening to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
  opens dev.gomoku.core.records to
      com.fasterxml.jackson.databind,
      tools.jackson.databind;
}
