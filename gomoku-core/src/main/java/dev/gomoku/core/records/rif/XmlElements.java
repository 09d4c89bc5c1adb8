package dev.gomoku.core.records.rif;

import com.google.common.base.Ascii;
import dev.gomoku.core.records.Notice;
import dev.gomoku.core.records.common.InputLimits;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.text.TextSource;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Picks small elements out of a large XML document. Each is parsed alone, so that a broken one
 * spoils no other, and so that the parser never sees a DTD and cannot fetch or expand anything.
 */
final class XmlElements {
  private static final int LONGEST_ELEMENT = 2 * InputLimits.TEXT;
  private static final int LONGEST_NAME = 16;

  private final TextSource in;
  private final ReadContext context;
  private final ElementParser fields;

  XmlElements(TextSource in, ReadContext context) throws RecordProblem {
    this.fields = ElementParser.load();
    this.in = in;
    this.context = context;
  }

  /** Moves to the next tag that has one of the names, and returns that name; null at the end. */
  @Nullable String seek(Set<String> names) throws IOException {
    do {
      String name = nameAhead();
      if (names.contains(name)) {
        return name;
      }
      if (name.startsWith("!--")) {
        while (!(in.peek(0) == '-' && in.peek(1) == '-' && in.peek(2) == '>') && in.read() >= 0) {}
      }
    } while (in.read() >= 0);
    return null;
  }

  private String nameAhead() {
    if (in.peek(0) != '<') {
      return "";
    }
    StringBuilder name = new StringBuilder();
    for (int at = 1; at <= LONGEST_NAME; at++) {
      int next = in.peek(at);
      if (next <= ' ' || next == '>' || (next == '/' && at > 1)) {
        break;
      }
      name.append(Ascii.toLowerCase((char) next));
    }
    return name.toString();
  }

  /** Reads the element that {@link #seek} found: its attributes, and its children's texts. */
  Map<String, String> read(String name) throws IOException {
    int line = in.line();
    return fields.parse(copy(name, line), name, line);
  }

  private String copy(String name, int line) throws IOException {
    StringBuilder xml = new StringBuilder();
    boolean inOwnTag = true;
    boolean closing = false;
    int quote = 0;
    while (xml.length() <= LONGEST_ELEMENT) {
      String ahead = xml.length() == 0 ? "" : nameAhead();
      closing |= !ahead.isEmpty() && ahead.equals("/" + name);
      int next = ahead.equals(name) || ahead.equals("game") ? -1 : in.read();
      if (next < 0) {
        throw context.error(line, "the <" + name + "> is cut off");
      }
      boolean control = next < ' ' && next != '\n' && next != '\t';
      if (control) {
        context.note(Notice.Kind.DAMAGED, line, "a control character was read as a space");
      }
      xml.append(control ? ' ' : (char) next);
      if (inOwnTag && (next == quote || (quote == 0 && (next == '"' || next == '\'')))) {
        quote = next - quote;
      } else if (next == '>' && (quote == 0 || closing)) {
        if (closing || (inOwnTag && xml.charAt(xml.length() - 2) == '/')) {
          return xml.toString();
        }
        inOwnTag = false;
      }
    }
    throw context.error(
        line, InputLimits.exceeded("the <" + name + ">", LONGEST_ELEMENT, "characters"));
  }
}
