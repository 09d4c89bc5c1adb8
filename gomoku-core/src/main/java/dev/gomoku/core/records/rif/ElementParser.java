package dev.gomoku.core.records.rif;

import dev.gomoku.core.records.common.RecordProblem;
import java.util.Map;

/** Parses one small XML element. */
interface ElementParser {
  /** Returns the element's attributes, and its children's texts. */
  Map<String, String> parse(String xml, String name, int line) throws RecordProblem;

  /**
   * Loads the parser by name, so that TeaVM, which has no XML, still compiles the other formats.
   */
  static ElementParser load() throws RecordProblem {
    try {
      return Class.forName("dev.gomoku.core.records.rif.XmlFields")
          .asSubclass(ElementParser.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException absent) {
      throw new RecordProblem(
          0, "rif is XML, which cannot be read on this platform: convert it to sgf");
    }
  }
}
