package dev.gomoku.core.support;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Bundle} in one language. Thread-safe. */
public final class Phrases {
  private static final List<String> ENGLISH = ImmutableList.of(Bundle.ENGLISH);

  private final Bundle bundle;
  private final List<String> locales;

  /** Takes the locales to look in, the most specific first. */
  Phrases(Bundle bundle, List<String> locales) {
    this.bundle = bundle;
    this.locales = locales;
  }

  /** Returns a constant's key, such as {@code refusal.double-three}. */
  public static String key(String group, Enum<?> constant) {
    return group + "." + Ascii.toLowerCase(constant.name()).replace('_', '-');
  }

  /**
   * Returns a sentence with its blanks filled.
   *
   * @param blanks each blank's name and then its value. A side and a pass are translated, and a
   *     list's items are separated by spaces.
   */
  public String say(String key, Object... blanks) {
    String sentence = find(key);
    if (sentence == null) {
      // The whole sentence is then English, with its names and plurals.
      return new Phrases(bundle, ENGLISH).say(key, blanks);
    }
    return Blanks.fill(
        sentence,
        (name, forms) ->
            forms.isEmpty() ? text(valueOf(name, blanks)) : choose(forms, valueOf(name, blanks)));
  }

  /** Returns a heading, such as a result, with the language's full stop. */
  public String withFullStop(String heading) {
    return say("sentence", "text", heading);
  }

  /** Returns sentences as a paragraph. Chinese and Japanese put no space between them. */
  public String join(List<String> sentences) {
    return sentences.stream()
        .reduce((first, second) -> say("sentences", "first", first, "second", second))
        .orElse("");
  }

  private @Nullable String find(String key) {
    for (String locale : locales) {
      String sentence = bundle.find(locale, key);
      if (sentence != null) {
        return sentence;
      }
    }
    return null;
  }

  private static Object valueOf(String name, Object[] blanks) {
    for (int i = 0; i < blanks.length; i += 2) {
      if (blanks[i].equals(name)) {
        return blanks[i + 1];
      }
    }
    throw new IllegalArgumentException("no value was given for the blank '" + name + "'");
  }

  /** Returns a value as it would fill a blank. */
  public String text(Object value) {
    if (value instanceof Side side) {
      return say(key("side", side));
    }
    if (value instanceof Iterable<?> items) {
      return Joiner.on(' ').join(Iterables.transform(items, this::text));
    }
    return value instanceof Pass ? say("move.pass") : value.toString();
  }

  private String choose(List<String> forms, Object value) {
    if (value instanceof Side side) {
      return forms.get(side == Side.BLACK ? 0 : forms.size() - 1);
    }
    String rule = find(PluralRule.KEY);
    int form =
        PluralRule.formOf(
            rule != null ? rule : requireNonNull(bundle.find(Bundle.ENGLISH, PluralRule.KEY)),
            CharMatcher.inRange('0', '9').retainFrom(value.toString()));
    return forms.get(Math.min(form, forms.size() - 1));
  }
}
