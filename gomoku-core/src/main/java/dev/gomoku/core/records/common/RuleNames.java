package dev.gomoku.core.records.common;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import dev.gomoku.core.Rules;
import dev.gomoku.core.gomocup.RuleNumbers;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.records.text.TypedText;
import dev.gomoku.core.support.ProtocolSpelling;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words and numbers by which other programs name rules. */
public final class RuleNames {
  /** In order: "freestyle Renju" is freestyle. */
  private static final ImmutableMap<Pattern, Rules> WORDS =
      ImmutableMap.of(
          Pattern.compile("free[ -]?style|fastgame|无禁|無禁"), Rules.freestyle(),
          Pattern.compile("renju|gomoku ?quest|tarannikov|sakata|连珠|連珠|有禁|" + renjuProtocols()),
              Rules.renju(),
          Pattern.compile(alone("caro")), Rules.caro(),
          Pattern.compile(alone("omok")), Rules.omok(),
          Pattern.compile("standard|swap ?2"), Rules.standard());

  /**
   * RenjuNet's other names for Renju. Some are surnames too, so they count only as a whole field.
   */
  private static final Pattern RENJU_NET =
      Pattern.compile(
          "classic|jonsson|rejection|experimental|(lianhuan|yamasyrv)([ -]?\\d++)?|swap[ -]?5( free)?");

  private RuleNames() {}

  /** Soosõrv-5 is Renju as much as Soosõrv-8, so the numbers are left out. */
  private static String renjuProtocols() {
    return Stream.of(OpeningProtocol.values())
        .filter(RuleNames::isForRenju)
        .map(protocol -> alone(protocol.id().replaceFirst("-\\d+$", "")))
        .collect(Collectors.joining("|"));
  }

  private static boolean isForRenju(OpeningProtocol protocol) {
    return switch (protocol) {
      case RIF, YAMAGUCHI, SOOSORV_8, TARAGUCHI_10 -> true;
      case PRO, LONG_PRO, SWAP, SWAP1, SWAP2 -> false;
    };
  }

  /** So that Caroline does not play Caro. */
  private static String alone(String word) {
    return "(?<![a-z])" + word + "(?![a-z])";
  }

  /** Returns Gomocup's number for the rules, as c-gomoku-cli writes it, or else their id. */
  public static String numberOrId(Rules rules) {
    Long number = RuleNumbers.RULES.inverse().get(rules);
    return number == null ? rules.id() : number.toString();
  }

  /** Reads a Gomocup number or an id. */
  public static Optional<Rules> exact(String name) {
    Long number = Longs.tryParse(name.trim());
    Rules numbered = number == null ? null : RuleNumbers.RULES.get(RuleNumbers.usual(number));
    try {
      return Optional.of(numbered != null ? numbered : Rules.parse(name));
    } catch (IllegalArgumentException unknown) {
      return Optional.empty();
    }
  }

  /** Finds the rules that free text, such as the name of a league, points to. */
  public static Optional<Rules> mentioned(String text) {
    Optional<Rules> named = inTitle(text);
    return named.isPresent() || !TypedText.plain(text).contains("gomoku")
        ? named
        : Optional.of(Rules.standard());
  }

  /** As {@link #mentioned}, but "gomoku" alone is taken for the game and not for its rule. */
  public static Optional<Rules> inTitle(String text) {
    String plain = ProtocolSpelling.usual(TypedText.plain(text));
    return WORDS.entrySet().stream()
        .filter(word -> word.getKey().matcher(plain).find())
        .findFirst()
        .map(Map.Entry::getValue);
  }

  /** Returns the rules to use for a file that says {@code name} in a field called {@code field}. */
  public static Rules resolve(String field, String name, ReadContext context) {
    Optional<Rules> exact = exact(name);
    if (exact.isPresent()) {
      return context.statedRules(exact.get());
    }
    Optional<Rules> likely =
        RENJU_NET.matcher(TypedText.plain(name)).matches()
            ? Optional.of(Rules.renju())
            : mentioned(name);
    String says = field + " is " + TypedText.quote(name);
    return context.assumedRules(
        likely.orElse(context.options().usualRules()),
        likely.isPresent() ? says : says + ", which names no known rule");
  }
}
