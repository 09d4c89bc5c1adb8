package dev.gomoku.core.records;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;

/** Lines of whole numbers, as the Gomocup formats have them. */
final class Numbers {
  private static final Splitter FIELDS =
      Splitter.on(CharMatcher.anyOf(",;|\"").or(CharMatcher.whitespace())).omitEmptyStrings();

  private Numbers() {}

  /** Returns the numbers of a line; none if it holds anything else. */
  static List<Integer> of(String line) {
    List<Integer> numbers = new ArrayList<>();
    for (String field : FIELDS.split(line)) {
      Integer number = Ints.tryParse(field.startsWith("+") ? field.substring(1) : field);
      if (number == null) {
        return ImmutableList.of();
      }
      numbers.add(number);
    }
    return ImmutableList.copyOf(numbers);
  }

  /** Tells whether a line is meant as numbers, though one of them may be mistyped. */
  static boolean startWithTwo(String line) {
    return of(String.join(",", Iterables.limit(FIELDS.split(line), 2))).size() == 2;
  }
}
