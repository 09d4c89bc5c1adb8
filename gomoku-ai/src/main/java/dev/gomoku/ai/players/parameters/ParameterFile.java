package dev.gomoku.ai.players.parameters;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A text file with a line {@code name=value} for each parameter. */
public final class ParameterFile {
  private static final String VERSION_KEY = "format.version";
  private static final int VERSION = 1;
  private static final int MOST_BYTES = 1 << 20;
  private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));
  private static final Splitter LINES = Splitter.onPattern("\r\n|\r|\n").trimResults(BLANK);
  private static final Splitter SIDES = Splitter.on('=').limit(2).trimResults(BLANK);

  private ParameterFile() {}

  public static String format(Map<String, Double> values) {
    StringBuilder text = new StringBuilder(VERSION_KEY + "=" + VERSION + "\n");
    values.forEach((name, value) -> text.append(name).append('=').append(value).append('\n'));
    return text.toString();
  }

  /**
   * Reads a file that was written by us or by hand.
   *
   * @throws IllegalArgumentException if it is not such a file
   */
  public static Map<String, Double> read(Path file) throws IOException {
    checkArgument(Files.size(file) <= MOST_BYTES, "a file of parameters has at most 1 MB");
    String text = new String(Files.readAllBytes(file), UTF_8);
    checkArgument(text.indexOf('\0') < 0, "this is not UTF-8 text");
    Map<String, Double> values = new LinkedHashMap<>();
    int number = 0;
    for (String line : LINES.split(text)) {
      number++;
      if (!line.isEmpty() && !line.startsWith("#")) {
        List<String> sides = SIDES.splitToList(line);
        Double value = sides.size() == 2 ? Doubles.tryParse(sides.get(1)) : null;
        checkArgument(
            value != null, "line %s is not a name and a number, as in margin=2.5", number);
        checkArgument(
            values.put(sides.get(0), value) == null, "line %s sets %s again", number, sides.get(0));
      }
    }
    Double version = values.remove(VERSION_KEY);
    checkArgument(
        version == null || version == VERSION,
        "it has another format than %s, which this release reads",
        VERSION);
    return values;
  }
}
