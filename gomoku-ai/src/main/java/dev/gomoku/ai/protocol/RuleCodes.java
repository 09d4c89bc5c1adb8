package dev.gomoku.ai.protocol;

import com.google.common.collect.ImmutableBiMap;
import dev.gomoku.core.Rules;

/** The values of {@code INFO rule}. */
final class RuleCodes {
  private static final long EXACTLY_FIVE = 1;
  private static final long CONTINUOUS = 2;
  private static final long RENJU = 4;
  private static final long CARO = 8;
  private static final ImmutableBiMap<Long, Rules> RULES =
      ImmutableBiMap.of(
          0L,
          Rules.freestyle(),
          EXACTLY_FIVE,
          Rules.standard(),
          RENJU,
          Rules.renju(),
          CARO,
          Rules.caroOverline(),
          CARO | EXACTLY_FIVE,
          Rules.caro());

  private RuleCodes() {}

  static boolean isSupported(long code, boolean yixin) {
    return RULES.containsKey(usual(code, yixin));
  }

  private static long usual(long code, boolean yixin) {
    return code == (RENJU | EXACTLY_FIVE) || (yixin && code == CONTINUOUS) ? RENJU : code;
  }

  /** Throws {@link IllegalArgumentException} for a value that we do not play. */
  static Rules rules(long code, boolean yixin) {
    Rules rules = RULES.get(usual(code, yixin));
    if (rules == null) {
      String what = RULES.containsKey(code & ~CONTINUOUS) ? " (a continuous game)" : "";
      throw new IllegalArgumentException(
          "rule " + code + what + " is not supported: use 0, 1, 4, 8 or 9");
    }
    return rules;
  }

  /** Throws {@link IllegalArgumentException} for rules that have no value. */
  static long code(Rules rules) {
    Long code = RULES.inverse().get(rules);
    if (code == null) {
      throw new IllegalArgumentException(
          "the Gomocup protocol cannot express the rules " + rules + ", only " + RULES.values());
    }
    return code;
  }
}
