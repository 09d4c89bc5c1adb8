package dev.gomoku.core.support;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;

/**
 * The blanks of a sentence: {@code {moves}} for a value, and {@code {moves|move|moves}} for a form.
 * A regular expression would add 75 KB to a browser's download.
 */
final class Blanks {
  private Blanks() {}

  /** Replaces each blank, given its name and its forms, if any. What is put in stays as it is. */
  static String fill(String sentence, BiFunction<String, List<String>, String> filler) {
    StringBuilder filled = new StringBuilder();
    int done = 0;
    for (int open = sentence.indexOf('{'); open >= 0; open = sentence.indexOf('{', done)) {
      int close = sentence.indexOf('}', open);
      List<String> parts = Splitter.on('|').splitToList(sentence.substring(open + 1, close));
      filled.append(sentence, done, open);
      filled.append(filler.apply(parts.get(0), parts.subList(1, parts.size())));
      done = close + 1;
    }
    return filled.append(sentence, done, sentence.length()).toString();
  }

  /** Refuses a translation that could not be filled in. */
  static void check(String key, String translation, String english) {
    checkArgument(
        CharMatcher.anyOf("{}").retainFrom(translation).replace("{}", "").isEmpty(),
        "'%s' has a brace without its partner",
        key);
    Set<String> known = namesIn(english);
    for (String name : namesIn(translation)) {
      checkArgument(
          known.contains(name),
          "'%s' has no blank %s; its blanks are %s",
          key,
          TextLimit.quote(name),
          known);
    }
  }

  private static Set<String> namesIn(String sentence) {
    Set<String> names = new TreeSet<>();
    fill(
        sentence,
        (name, forms) -> {
          names.add(name);
          return "";
        });
    return names;
  }
}
