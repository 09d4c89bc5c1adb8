package dev.gomoku.core.support;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;

/**
 * A language's plurals: for each form but the last, the numbers that take it. {@code *1 !*11 ; 2}
 * gives the first form to those that end in 1 but not in 11, and the second to 2.
 */
final class PluralRule {
  static final String KEY = "plural";

  private static final Splitter FORMS = Splitter.on(';');
  private static final Splitter NUMBERS = Splitter.on(' ').omitEmptyStrings();

  private PluralRule() {}

  /** Returns the index of the form that a number takes. */
  static int formOf(String rule, String digits) {
    List<String> forms = FORMS.splitToList(rule);
    int form = 0;
    while (form < forms.size() && !takes(NUMBERS.splitToList(forms.get(form)), digits)) {
      form++;
    }
    return form;
  }

  private static boolean takes(List<String> patterns, String digits) {
    return patterns.stream().anyMatch(pattern -> matches(pattern, digits))
        && patterns.stream()
            .noneMatch(pattern -> pattern.startsWith("!") && matches(pattern.substring(1), digits));
  }

  private static boolean matches(String pattern, String digits) {
    return pattern.startsWith("*") ? digits.endsWith(pattern.substring(1)) : digits.equals(pattern);
  }

  static void check(String rule) {
    for (String pattern : NUMBERS.split(rule.replace(';', ' '))) {
      int digitsAt = pattern.startsWith("!") ? 1 : 0;
      digitsAt += pattern.startsWith("*", digitsAt) ? 1 : 0;
      checkArgument(
          CharMatcher.inRange('0', '9').matchesAllOf(pattern.substring(digitsAt)),
          "'%s' has %s where a number such as 1, *1 or !*11 is expected",
          KEY,
          TextLimit.quote(pattern));
    }
  }
}
