package dev.gomoku.core.records.sgf;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.RecordedResult.Reason;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.RuleNames;
import dev.gomoku.core.records.text.TypedText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes what describes the game as a whole out of an SGF root's properties. */
final class SgfHeader {
  private final Map<String, List<String>> properties;
  private final ReadContext context;
  private final boolean ours;
  private final String size;
  private final String black;
  private final String white;
  private final String event;
  private final String date;
  private final Rules rules;
  private @Nullable RecordedResult result;

  SgfHeader(Map<String, List<String>> properties, ReadContext context) throws RecordProblem {
    this.properties = properties;
    this.context = context;
    Integer version = Ints.tryParse(peek(SgfNames.VERSION));
    if (version != null && version > SgfNames.CURRENT_VERSION) {
      throw context.error(
          "the file is of version "
              + version
              + ", and this library reads up to version "
              + SgfNames.CURRENT_VERSION);
    }
    this.ours = version != null;
    if (!ours && properties.containsKey(SgfNames.VERSION)) {
      context.skipped(0, SgfNames.VERSION + "[" + peek(SgfNames.VERSION) + "]");
    }
    properties.keySet().removeAll(ImmutableSet.of("FF", "GM", "CA", SgfNames.VERSION));
    this.size = takeSize();
    this.black = take("PB");
    this.white = take("PW");
    this.event = !ours && !properties.containsKey("EV") && isFromIwzq() ? peek("CP") : take("EV");
    this.date = take("DT");
    this.rules = takeRules();
    this.result = takeResult();
    warnOfUnplacedHandicap();
  }

  /** Tells whether this library wrote the file, so that no other program's habits apply. */
  boolean isOurs() {
    return ours;
  }

  Optional<String> statedSize() {
    return size.isEmpty() ? Optional.empty() : Optional.of(TypedText.plain(size));
  }

  Rules rules() {
    return rules;
  }

  /** Lets a word in place of a move supply the result, or the reason that the result lacks. */
  void noteLoss(Side loser, Reason reason) {
    RecordedResult bare = RecordedResult.win(loser.opponent(), Reason.UNSTATED);
    boolean saysNothing =
        result == null
            && Stream.of("RE", SgfNames.REASON, SgfNames.DETAIL).noneMatch(properties::containsKey);
    if (!ours && (saysNothing || bare.equals(result))) {
      result = RecordedResult.win(loser.opponent(), reason);
    }
  }

  GameRecord.Builder describe(GameRecord.Builder record) {
    return record
        .player(Side.BLACK, black)
        .player(Side.WHITE, white)
        .event(event)
        .date(date)
        .result(result);
  }

  /** Rows count from the top, so another size would move every stone. */
  private String takeSize() {
    String first = peek("SZ");
    List<String> all = properties.remove("SZ");
    if (all != null && !all.stream().map(TypedText::trim).allMatch(first::equals)) {
      context.note(Kind.SKIPPED, "the game names several sizes, of which the first is used");
    }
    return first.replace(':', 'x');
  }

  private boolean isFromIwzq() {
    return TypedText.plain(peek("US")).contains("iwzq");
  }

  private void warnOfUnplacedHandicap() {
    Integer stones = Ints.tryParse(peek("HA"));
    if (stones != null && stones > 1 && !properties.containsKey("AB")) {
      context.note(Kind.SKIPPED, "HA names " + stones + " handicap stones, but not their points");
    }
  }

  private String peek(String name) {
    List<String> values = properties.get(name);
    return values == null ? "" : TypedText.trim(values.get(0));
  }

  private String take(String name) {
    List<String> values = properties.remove(name);
    String text = values == null ? "" : String.join(", ", values);
    return ours ? text : TypedText.trim(text);
  }

  /** A rule in the file's own words, such as "Yamaguchi", stays among the properties. */
  private Rules takeRules() {
    String named = peek("RU");
    if (named.isEmpty() || RuleNames.exact(named).isPresent()) {
      properties.remove("RU");
    }
    if (properties.containsKey(SgfNames.RULES)) {
      return RuleNames.resolve(SgfNames.RULES, take(SgfNames.RULES), context);
    }
    if (!named.isEmpty()) {
      return RuleNames.resolve("RU", named, context);
    }
    if (properties.containsKey(SgfNames.FIFTH_MOVES)) {
      return context.assumedRules(Rules.renju(), "the file has a field for Renju's fifth moves");
    }
    for (String title : ImmutableList.of(peek("GN"), event)) {
      Optional<Rules> likely = RuleNames.inTitle(title);
      if (likely.isPresent()) {
        return context.assumedRules(likely.get(), "the game belongs to " + TypedText.quote(title));
      }
    }
    for (String maker : ImmutableList.of(peek("AP"), peek("SO"))) {
      if (TypedText.plain(maker).contains("renju")) {
        return context.assumedRules(Rules.renju(), "the file is from " + TypedText.quote(maker));
      }
    }
    return context.unstatedRules();
  }

  private @Nullable RecordedResult takeResult() {
    String written = peek("RE");
    RecordedResult read = SgfResults.parse(written).orElse(null);
    if (read == null) {
      if (!ImmutableSet.of("", "?", "*", "void").contains(TypedText.plain(written))) {
        context.note(
            Kind.SKIPPED,
            "the result " + TypedText.quote(written) + " is not understood, and is kept as text");
      }
      return null;
    }
    properties.remove("RE");
    Reason reason = read.reason();
    String detail = take(SgfNames.DETAIL);
    String named = take(SgfNames.REASON);
    // c-gomoku-cli says in TE why the game ended; to everyone else it marks a good move.
    if (!ours && SgfResults.reasonIn(peek("TE")) != Reason.UNSTATED) {
      detail = take("TE");
      reason = SgfResults.reasonIn(detail);
    }
    reason =
        Stream.of(Reason.values())
            .filter(known -> known.id().equalsIgnoreCase(named))
            .findFirst()
            .orElse(reason);
    Side winner = read.winner().orElse(null);
    return (winner == null ? RecordedResult.draw(reason) : RecordedResult.win(winner, reason))
        .withDetail(detail);
  }
}
