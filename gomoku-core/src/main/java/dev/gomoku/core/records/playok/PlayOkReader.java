package dev.gomoku.core.records.playok;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.OpeningStones;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordDraft;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.RootNodes;
import dev.gomoku.core.records.common.ScoreText;
import dev.gomoku.core.records.common.TextLines;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.sgf.SgfNames;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads PlayOK's text, whose tags name seats: "Black" is whoever placed the first stones. */
public final class PlayOkReader implements GameSource {
  private static final Pattern TAG =
      Pattern.compile("\\[\\s*+(\\w++)\\s*+[\"“”](.*)[\"“”]\\s*+]", Pattern.DOTALL);
  private static final Pattern FIRST_MOVES = Pattern.compile("1\\.\\s*+[a-z]\\d");
  private static final Pattern OPENING_WORD =
      Pattern.compile("\\s(--|(black|white)(?! (win|won|resign)))(\\s|$)");
  private static final Pattern GAME_TAG =
      Pattern.compile("\\[\\s*+(event|site|date|round|black|white|result|time|gametype)");
  private static final ImmutableSet<String> GOMOKU_TYPES = ImmutableSet.of("", "60", "61");

  private final TextLines lines;
  private final ReadContext context;

  public PlayOkReader(TextSource in, ReadContext context) {
    this.lines = new TextLines(in, context);
    this.context = context;
  }

  /** Tells whether a line is a tag, or starts moves as only PlayOK writes them. */
  public static boolean isTypical(String plainLine) {
    return (GAME_TAG.matcher(plainLine).lookingAt() && TAG.matcher(plainLine).matches())
        || (FIRST_MOVES.matcher(plainLine).lookingAt() && OPENING_WORD.matcher(plainLine).find());
  }

  /** Returns the rules for a game from the site that shows no sign of others. */
  public static Rules usualRules(ReadContext context) {
    return context.assumedRules(Rules.standard(), "PlayOK's Gomoku is played under it");
  }

  public static boolean isChess(List<String> head) {
    return PlayOkMoves.areChess(
        head.stream().filter(line -> !line.startsWith("[")).collect(Collectors.toList()));
  }

  private static boolean isTag(Line line) {
    return line.plain().startsWith("[");
  }

  private void skipTitles() throws IOException {
    lines.skipWhile(line -> !isTag(line) && !FIRST_MOVES.matcher(line.plain()).lookingAt());
  }

  @Override
  public @Nullable RecordDraft next() throws IOException {
    skipTitles();
    Line first = lines.peek();
    if (first == null) {
      return null;
    }
    context.startAt(first.number());
    List<Line> block = lines.takeWhile(new OneGame());
    skipTitles();
    Content game = new Content();
    for (Line line : block) {
      if (isTag(line)) {
        game.addTag(line);
      } else {
        game.words.add(line);
      }
    }
    return lines.finish(game.toRecord());
  }

  /** A game ends with its result, or where the tags of the next begin. */
  private static final class OneGame implements Predicate<Line> {
    private boolean begun;
    private boolean inMoves;
    private boolean ended;

    @Override
    public boolean test(Line line) {
      if (ended || (isTag(line) && (inMoves || (begun && line.plain().startsWith("[event"))))) {
        return false;
      }
      begun = true;
      inMoves = !isTag(line);
      String lastWord =
          line.plain().substring(CharMatcher.whitespace().lastIndexIn(line.plain()) + 1);
      ended = inMoves && (lastWord.equals("*") || ScoreText.parse(lastWord).isPresent());
      return true;
    }
  }

  private final class Content {
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final PlayOkMoves words = new PlayOkMoves(context);

    void addTag(Line line) throws RecordProblem {
      Matcher tag = TAG.matcher(TypedText.unquoted(line.text()));
      if (!tag.matches()) {
        throw context.error(
            line.number(), TypedText.quote(line.text()) + " is not a tag such as [Black \"name\"]");
      }
      String value = TypedText.trim(tag.group(2)).replace("\\\"", "\"");
      boolean known = !ImmutableSet.of("", "?", "-").contains(value);
      if (known && tags.putIfAbsent(Ascii.toLowerCase(tag.group(1)), value) != null) {
        context.skipped(line.number(), line.text());
      }
    }

    private String take(String tag) {
      return Strings.nullToEmpty(tags.remove(tag));
    }

    GameRecord.Builder toRecord() throws RecordProblem {
      if (tags.containsKey("fen")) {
        throw context.error("the FEN tag sets up stones, in a way that is not known for Gomoku");
      }
      List<Move> moves = words.finish();
      Side opener = words.opener();
      String offered = takeOfferedFifthMoves(moves);
      Rules rules =
          offered.isEmpty()
              ? usualRules(context)
              : context.assumedRules(Rules.renju(), "two fifth moves were offered");
      BoardSize size = size(moves);
      GameRecord.Builder record =
          GameRecord.builder(Position.start(rules, size))
              .player(opener, take("black"))
              .player(opener.opponent(), take("white"))
              .event(take("event"))
              .date(take("date").replace('.', '-'))
              .result(result());
      Map<String, String> properties = new LinkedHashMap<>();
      properties.put("PC", take("site"));
      properties.put("RO", take("round"));
      properties.put("TM", take("timecontrol"));
      properties.put(SgfNames.letter(opener) + "R", take("blackelo") + take("blackrank"));
      properties.put(
          SgfNames.letter(opener.opponent()) + "R", take("whiteelo") + take("whiterank"));
      properties.put("5A", offered);
      properties.put("SW", opener == Side.WHITE ? "True" : "");
      properties.put("GC", Joiner.on('\n').withKeyValueSeparator(": ").join(tags));
      properties.put(OpeningStones.PROTOCOL, words.protocol().map(OpeningProtocol::id).orElse(""));
      record.tree(RootNodes.with(properties)).moves(moves);
      words
          .takenAtOnce()
          .ifPresent(
              side ->
                  record.edit(
                      OpeningStones.BEFORE_FIRST_SWAP,
                      node -> node.withProperty(OpeningStones.DECISIONS, "2 0 " + side.id())));
      return record;
    }

    private BoardSize size(List<Move> moves) throws RecordProblem {
      List<String> type =
          Splitter.on(',').trimResults().splitToList(TypedText.plain(take("gametype")));
      if (!GOMOKU_TYPES.contains(type.get(0))) {
        context.note(
            Kind.SKIPPED,
            "the GameType "
                + TypedText.quote(type.get(0))
                + " is not 60 or 61, so this may be another game");
      }
      return type.size() > 1 ? context.parseSize(type.get(1)) : context.sizeFor(moves);
    }

    /** Old Renju games list the two offers, and then the chosen one again. */
    private String takeOfferedFifthMoves(List<Move> moves) {
      if (moves.size() < 7
          || moves.subList(4, 7).contains(Pass.PASS)
          || !moves.subList(4, 6).contains(moves.get(6))) {
        return "";
      }
      List<Move> offers = moves.subList(4, 6);
      Move declined = offers.get(offers.get(0).equals(moves.get(6)) ? 1 : 0);
      offers.clear();
      return declined.toString();
    }

    private @Nullable RecordedResult result() {
      String score = words.score();
      String tagged = TypedText.plain(take("result"));
      if (score.isEmpty()) {
        context.note(Kind.DAMAGED, "no result follows the moves, so they may be cut off");
      } else if (!tagged.isEmpty() && !tagged.equals(score)) {
        context.note(
            Kind.SKIPPED,
            "skipped the Result tag " + TypedText.quote(tagged) + ": the moves end with " + score);
      }
      RecordedResult bySeat = ScoreText.parse(score.isEmpty() ? tagged : score).orElse(null);
      if (bySeat == null || words.opener() == Side.BLACK) {
        return bySeat;
      }
      return bySeat
          .winner()
          .map(seat -> RecordedResult.win(seat.opponent(), bySeat.reason()))
          .orElse(bySeat);
    }
  }
}
