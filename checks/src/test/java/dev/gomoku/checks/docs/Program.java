package dev.gomoku.checks.docs;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sources that a reader has after typing in a page's snippets up to one of them.
 *
 * @param sources each file's text, by the name of its class
 * @param lastShown the class that the page showed last, or "" if there is none
 * @param entry the class that holds the latest snippet
 */
record Program(Map<String, String> sources, String lastShown, String entry) {
  static final Program EMPTY = new Program(Map.of(), "", "");

  private static final String FRAME = "Fragment";
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:public )?(?:final )?(?:class|record|interface|enum) (\\w+)");
  private static final Pattern MEMBER = Pattern.compile("(?:@|public |private |static )");
  private static final Pattern SHOWN_VALUE = Pattern.compile("(?m)^(.+);\\s+// => (.+)$");
  private static final String IMPORTS =
      Stream.of(
              "dev.gomoku.ai",
              "dev.gomoku.ai.protocol",
              "dev.gomoku.ai.review",
              "dev.gomoku.ai.puzzle",
              "dev.gomoku.ai.solver",
              "dev.gomoku.arena",
              "dev.gomoku.arena.openings",
              "dev.gomoku.arena.rating",
              "dev.gomoku.arena.report",
              "dev.gomoku.arena.selfplay",
              "dev.gomoku.arena.stats",
              "dev.gomoku.arena.train",
              "dev.gomoku.arena.tune",
              "dev.gomoku.core",
              "dev.gomoku.core.explorer",
              "dev.gomoku.core.live",
              "dev.gomoku.core.opening",
              "dev.gomoku.core.picture",
              "dev.gomoku.core.records",
              "dev.gomoku.swing",
              "dev.gomoku.testkit",
              "java.awt.image",
              "java.nio.file",
              "java.time",
              "java.util",
              "java.util.concurrent",
              "net.jqwik.api")
          .map(name -> "import " + name + ".*;")
          .collect(joining(" "));

  /** Adds a class, methods of the class shown last, or statements. */
  Program plus(String code) {
    Matcher type = TYPE.matcher(code);
    if (type.find()) {
      // A class that shows its imports must show them all.
      String source = code.startsWith("import ") ? code : IMPORTS + code;
      return with(type.group(1), source, type.group(1));
    }
    if (!MEMBER.matcher(code).lookingAt()) {
      String checked = SHOWN_VALUE.matcher(code).replaceAll(Program::checkOfValue);
      return framing("@Override public void run() throws Exception {" + checked + "}");
    }
    if (lastShown.isEmpty()) {
      return framing(code);
    }
    String source = sources.get(lastShown);
    String grown = source.substring(0, source.lastIndexOf('}')) + code + "}";
    return with(lastShown, grown.startsWith(IMPORTS) ? grown : IMPORTS + grown, lastShown);
  }

  private static String checkOfValue(MatchResult line) {
    String shown = line.group(2).replace("\\", "\\\\").replace("\"", "\\\"");
    return Matcher.quoteReplacement("assertShows(" + line.group(1) + ", \"" + shown + "\");");
  }

  private Program framing(String members) {
    String header = "public class " + FRAME + " extends " + Givens.class.getName();
    return with(FRAME, IMPORTS + header + " {" + members + "}", lastShown);
  }

  private Program with(String name, String source, String shown) {
    Map<String, String> more = new LinkedHashMap<>(sources);
    more.put(name, source);
    return new Program(more, shown, name);
  }
}
