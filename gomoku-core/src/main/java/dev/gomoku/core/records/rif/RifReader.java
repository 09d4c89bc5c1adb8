package dev.gomoku.core.records.rif;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.InputLimits;
import dev.gomoku.core.records.common.OpeningStones;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.RootNodes;
import dev.gomoku.core.records.common.RuleNames;
import dev.gomoku.core.records.common.ScoreText;
import dev.gomoku.core.records.text.Encodings;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads RenjuNet's database, in which games refer by number to the lists before them. */
public final class RifReader implements GameSource {
  private static final String END = "/database";
  private static final Set<String> WANTED =
      ImmutableSet.of("game", "player", "tournament", "rule", "opening", END);
  private static final Pattern ENCODING =
      Pattern.compile("<\\?xml[^>]*?encoding\\s*+=\\s*+[\"']([^\"']++)");

  /** The ids that RenjuNet gives to its rules of Gomoku. All the others are of Renju. */
  private static final Set<String> GOMOKU_RULES = ImmutableSet.of("7", "11", "15", "28");

  private static final int MOST_ENTRIES = 200_000;

  /** What a game needs of a list's entry: its name, and a date, a category or an abbreviation. */
  private record Entry(String name, String detail, String rule) {}

  private static final Entry UNKNOWN = new Entry("", "", "");

  private final TextSource in;
  private final XmlElements elements;
  private final ReadContext context;
  private final Map<String, Entry> entries = new HashMap<>();

  /** Whether these are games cut out of the database, with or without their lists. */
  private final boolean excerpt;

  private long keptCharacters;
  private boolean mayEnd;

  public RifReader(TextSource in, List<String> head, ReadContext context) throws RecordProblem {
    this.in = in;
    this.elements = new XmlElements(in, context);
    this.context = context;
    this.excerpt =
        head.stream().anyMatch(line -> line.contains("<game"))
            && head.stream().noneMatch(line -> line.contains("<database"));
    if (!in.isSettled()) {
      in.settle(statedCharset(head));
    }
  }

  private Charset statedCharset(List<String> head) throws RecordProblem {
    Matcher encoding = ENCODING.matcher(Joiner.on(' ').join(Iterables.limit(head, 3)));
    if (!encoding.lookingAt()) {
      return UTF_8;
    }
    String name = encoding.group(1);
    Charset stated =
        Encodings.stated(name)
            .orElseThrow(
                () ->
                    context.error(
                        1, "the file's encoding " + TypedText.quote(name) + " is unknown"));
    // These words were read as ASCII, so a file that says UTF-16 has been saved again since.
    return Encodings.extendsAscii(stated) ? stated : UTF_8;
  }

  @Override
  public @Nullable RecordDraft next() throws IOException {
    for (String name = elements.seek(WANTED); name != null; name = elements.seek(WANTED)) {
      mayEnd = name.equals(END);
      if (mayEnd) {
        in.read();
      } else if (name.equals("game")) {
        context.startAt(in.line());
        // If the file ends inside this game, the game's error says so.
        mayEnd = true;
        Map<String, String> game = elements.read(name);
        mayEnd = false;
        return context.finish(game(game), in);
      } else {
        remember(name);
      }
    }
    if (!mayEnd && !excerpt) {
      mayEnd = true;
      throw context.error(
          in.line(), "the file is cut off, or is not RenjuNet's: </database> is missing");
    }
    return null;
  }

  private void remember(String list) throws IOException {
    Map<String, String> fields;
    try {
      fields = elements.read(list);
    } catch (RecordProblem broken) {
      context.note(Kind.SKIPPED, broken.line(), broken.problem());
      return;
    }
    String key = list + " " + take(fields, "id");
    String name = TypedText.trim(take(fields, "name") + " " + take(fields, "surname"));
    Entry entry =
        new Entry(
            name,
            take(fields, "start") + take(fields, "category") + take(fields, "abbr"),
            take(fields, "rule"));
    keptCharacters +=
        key.length() + name.length() + entry.detail().length() + entry.rule().length();
    if (entries.size() == MOST_ENTRIES || keptCharacters > InputLimits.KEPT_TEXT) {
      throw new IOException(
          InputLimits.exceeded("the size of the lists", MOST_ENTRIES, "entries, or 16 MB"));
    }
    entries.put(key, entry);
  }

  private static String take(Map<String, String> fields, String name) {
    return Strings.nullToEmpty(fields.remove(name));
  }

  private Entry find(String list, String id) {
    Entry entry = entries.get(list + " " + id);
    if (entry == null && !id.isEmpty() && !id.equals("0")) {
      context.note(
          Kind.SKIPPED, "no " + list + " before this game has the id " + TypedText.quote(id));
    }
    return entry == null ? UNKNOWN : entry;
  }

  /** An excerpt is not expected to have its lists, so there the number stays among the fields. */
  private Entry takeEntry(Map<String, String> fields, String field, String list) {
    String id = fields.getOrDefault(field, "");
    return excerpt && !entries.containsKey(list + " " + id)
        ? UNKNOWN
        : find(list, take(fields, field));
  }

  private GameRecord.Builder game(Map<String, String> fields) {
    List<Move> moves = moves(take(fields, "move"));
    Entry tournament = takeEntry(fields, "tournament", "tournament");
    if (fields.getOrDefault("rule", "").isEmpty()) {
      fields.put("rule", tournament.rule());
    }
    Entry rule = takeEntry(fields, "rule", "rule");
    Rules rules = rules(rule, fields.getOrDefault("rule", ""));
    GameRecord.Builder record =
        GameRecord.builder(Position.start(rules, context.sizeFor(moves)))
            .player(Side.BLACK, takeEntry(fields, "black", "player").name())
            .player(Side.WHITE, takeEntry(fields, "white", "player").name())
            .event(tournament.name())
            .date(tournament.detail())
            .result(result(take(fields, "bresult")));
    Entry opening = takeEntry(fields, "opening", "opening");
    String comment = take(fields, "info");
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("GN", take(fields, "id"));
    properties.put("RO", take(fields, "round"));
    properties.put("ON", TypedText.trim(opening.detail() + " " + opening.name()));
    properties.put("5A", take(fields, "alt"));
    properties.put("SW", take(fields, "swap"));
    properties.put(
        OpeningStones.PROTOCOL, OpeningStones.isProtocolIn(rule.name()) ? rule.name() : "");
    fields.putIfAbsent("rule", rule.name());
    properties.put(
        "GC",
        Joiner.on('\n')
            .withKeyValueSeparator(": ")
            .join(Maps.filterValues(fields, value -> !value.isEmpty())));
    return record.tree(RootNodes.with(properties).withComment(comment)).moves(moves);
  }

  /** The moves before a bad one are kept, as those after it would change colour. */
  private List<Move> moves(String text) {
    String readable = text;
    String fault = "";
    while (true) {
      try {
        List<Move> moves = Notation.parseMoves(readable);
        if (!fault.isEmpty()) {
          context.note(
              Kind.ILLEGAL_MOVE,
              "move " + (moves.size() + 1) + " and any after it are left out: " + fault);
        }
        return moves;
      } catch (NotationException bad) {
        // What is left may still be no move list: with one slash, it reads as two lists of stones.
        readable = readable.substring(0, Math.min(bad.offset(), readable.length() - 1));
        fault = String.valueOf(bad.getMessage());
      }
    }
  }

  private Rules rules(Entry rule, String unlistedId) {
    if (!unlistedId.isEmpty()) {
      return context.assumedRules(
          GOMOKU_RULES.contains(unlistedId) ? Rules.standard() : Rules.renju(),
          "the game has RenjuNet's rule " + TypedText.quote(unlistedId));
    }
    return switch (rule.detail()) {
      case "1" -> context.statedRules(Rules.renju());
      case "2" -> context.statedRules(Rules.standard());
      default ->
          context.assumedRules(
              RuleNames.mentioned(rule.name()).orElse(Rules.renju()),
              "this RenjuNet game's rule has no category");
    };
  }

  private @Nullable RecordedResult result(String blackScore) {
    String score =
        ImmutableMap.of("1", "1-0", "0", "0-1", "0.5", "1/2-1/2")
            .getOrDefault(blackScore.replace(',', '.').replace(".0", ""), "");
    if (score.isEmpty() && !blackScore.isEmpty()) {
      context.note(
          Kind.SKIPPED,
          "skipped the result " + TypedText.quote(blackScore) + ", which is not 1, 0.5 or 0");
    }
    return ScoreText.parse(score).orElse(null);
  }
}
