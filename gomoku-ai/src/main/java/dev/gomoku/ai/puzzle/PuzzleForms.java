package dev.gomoku.ai.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A puzzle as a line of text, as JSON and as a record. All three have the same fields. */
final class PuzzleForms {
  private static final String NAME = "gomoku-puzzle";
  private static final String VERSION = "1";
  private static final String PROPERTY = "PUZZLE";
  private static final int ID_DIGITS = 12;
  private static final ImmutableList<String> FIELDS =
      ImmutableList.of("rule", "size", "position", "solution", "goal", "moves", "themes", "rating");

  /** A record holds the fields before this one as any game's record does. */
  private static final int FIRST_OWN_FIELD = FIELDS.indexOf("goal");

  private static final CharMatcher MARGIN = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private PuzzleForms() {}

  static String idOf(Position position) {
    String digits = Long.toHexString(position.canonical().hash() | Long.MIN_VALUE);
    return digits.substring(digits.length() - ID_DIGITS);
  }

  static String format(Puzzle puzzle) {
    return NAME + " " + VERSION + ";" + Joiner.on(';').join(fields(puzzle));
  }

  private static List<String> fields(Puzzle puzzle) {
    Position position = puzzle.position();
    List<Object> values =
        ImmutableList.of(
            position.rules().id(),
            position.size(),
            Notation.formatSetUp(position),
            Notation.formatMoves(puzzle.solution()),
            puzzle.goal().id(),
            puzzle.moves(),
            Joiner.on(' ').join(themeIds(puzzle)),
            puzzle.rating());
    List<String> fields = new ArrayList<>();
    for (int i = 0; i < FIELDS.size(); i++) {
      fields.add(MARGIN.trimFrom(FIELDS.get(i) + " " + values.get(i)));
    }
    return fields;
  }

  private static List<String> themeIds(Puzzle puzzle) {
    return Lists.transform(ImmutableList.copyOf(puzzle.themes()), Puzzle.Theme::id);
  }

  static Puzzle parse(String text) {
    TextLimit.check(text.length(), "the puzzle's text");
    List<String> parts = Splitter.on(';').trimResults(MARGIN).splitToList(text);
    checkArgument(
        parts.get(0).startsWith(NAME + " "),
        "not a puzzle: %s does not start with '%s'",
        TextLimit.quote(text),
        NAME);
    checkVersion(parts.get(0).substring(NAME.length() + 1));
    Map<String, String> fields = named(parts.subList(1, parts.size()), FIELDS);
    Position position =
        position(field(fields, "rule"), field(fields, "size"), field(fields, "position"));
    return puzzle(position, Notation.parseMoves(field(fields, "solution")), fields);
  }

  static GameRecord toRecord(Puzzle puzzle) {
    List<String> values = new ArrayList<>(fields(puzzle).subList(FIRST_OWN_FIELD, FIELDS.size()));
    values.add(0, VERSION);
    MoveNode root =
        MoveNode.empty()
            .withProperty(PROPERTY, values.toArray(new String[0]))
            .plusChild(MoveNode.chain(Lists.transform(puzzle.solution(), MoveNode::of)));
    return GameRecord.builder(puzzle.position()).tree(root).build();
  }

  static Optional<Puzzle> read(GameRecord record) {
    List<String> values = record.root().properties().get(PROPERTY);
    if (values == null) {
      return Optional.empty();
    }
    checkVersion(values.get(0));
    Map<String, String> fields =
        named(values.subList(1, values.size()), FIELDS.subList(FIRST_OWN_FIELD, FIELDS.size()));
    return Optional.of(puzzle(record.start(), record.game().moves(), fields));
  }

  static JsonFields toJson(Puzzle puzzle) {
    Position position = puzzle.position();
    return JsonFields.versioned()
        .put("id", puzzle.id())
        .put("rule", position.rules().id())
        .put("size", position.size().toString())
        .put("position", Notation.formatSetUp(position))
        .put("goal", puzzle.goal().id())
        .put("moves", puzzle.moves())
        .putTexts("solution", puzzle.solution())
        .putTexts("themes", themeIds(puzzle))
        .put("rating", puzzle.rating());
  }

  static Puzzle read(JsonInput json) {
    Puzzle puzzle =
        new Puzzle(
            position(json.get("rule").text(), json.get("size").text(), json.get("position").text()),
            json.get("goal").constant(Puzzle.Goal.values()),
            json.get("moves").number(),
            Lists.transform(json.get("solution").items(), cell -> Cell.parse(cell.text())),
            Lists.transform(
                json.get("themes").items(), theme -> theme.constant(Puzzle.Theme.values())),
            json.get("rating").number());
    checkArgument(
        json.find("id").map(id -> id.text().equals(puzzle.id())).orElse(true),
        "the JSON's 'id' is not that of its position");
    return puzzle;
  }

  private static void checkVersion(String version) {
    checkArgument(
        version.equals(VERSION),
        "the puzzle has format %s, and this release reads %s",
        TextLimit.quote(version),
        VERSION);
  }

  private static Map<String, String> named(List<String> parts, List<String> names) {
    Map<String, String> fields = new HashMap<>();
    for (String part : parts) {
      List<String> words = Splitter.on(' ').limit(2).trimResults().splitToList(part);
      String name = words.get(0);
      checkArgument(names.contains(name), "a puzzle has no field %s", TextLimit.quote(name));
      checkArgument(
          fields.put(name, words.size() > 1 ? words.get(1) : "") == null,
          "the puzzle has '%s' twice",
          name);
    }
    return fields;
  }

  private static String field(Map<String, String> fields, String name) {
    String value = fields.get(name);
    if (value == null) {
      throw new IllegalArgumentException("the puzzle has no '" + name + "'");
    }
    return value;
  }

  private static int number(Map<String, String> fields, String name) {
    String text = field(fields, name);
    Integer number = Ints.tryParse(text);
    if (number == null) {
      throw new IllegalArgumentException(
          "the puzzle's '" + name + "' must be a whole number, not " + TextLimit.quote(text));
    }
    return number;
  }

  private static Position position(String rule, String size, String stones) {
    return Notation.parseGame(stones, Rules.parse(rule), BoardSize.parse(size)).position();
  }

  private static Puzzle puzzle(Position position, List<Move> moves, Map<String, String> fields) {
    List<Cell> solution = new ArrayList<>();
    for (Move move : moves) {
      checkArgument(move instanceof Cell, "a puzzle's solution has no pass");
      solution.add((Cell) move);
    }
    return new Puzzle(
        position,
        JsonInput.constant(Puzzle.Goal.values(), field(fields, "goal")),
        number(fields, "moves"),
        solution,
        Lists.transform(
            Splitter.on(' ').omitEmptyStrings().splitToList(field(fields, "themes")),
            theme -> JsonInput.constant(Puzzle.Theme.values(), theme)),
        number(fields, "rating"));
  }
}
