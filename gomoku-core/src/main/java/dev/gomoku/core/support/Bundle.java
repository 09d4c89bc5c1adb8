package dev.gomoku.core.support;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One module's sentences in every language, together with those of the module below it.
 *
 * <p>It is no {@code ResourceBundle}, which would fall back on the machine's locale, could not be
 * extended from another module, and needs reflection. Thread-safe.
 */
public final class Bundle {
  /** The languages that every bundle has a file for. */
  public static final List<String> LANGUAGES = ImmutableList.of("en", "zh", "ja", "ko", "ru", "vi");

  /** The core's sentences. */
  public static final Bundle CORE =
      new Bundle(
          null, "/dev/gomoku/core/words/core", name -> Bundle.class.getResourceAsStream(name));

  static final String ENGLISH = "en";

  private final @Nullable Bundle parent;
  private final String baseName;
  private final Function<String, @Nullable InputStream> resources;
  private final Map<String, Map<String, String>> builtIn = new ConcurrentHashMap<>();
  private final Map<String, String> added = new ConcurrentHashMap<>();

  /**
   * Makes a bundle.
   *
   * @param baseName absolute, as an Android build may move classes to other packages
   * @param resources a lambda in the module that holds the files, since no other may open them
   */
  public Bundle(
      @Nullable Bundle parent, String baseName, Function<String, @Nullable InputStream> resources) {
    this.parent = parent;
    this.baseName = baseName;
    this.resources = resources;
  }

  /** Returns the sentences for a locale, and English for those that it lacks. */
  public Phrases in(Locale locale) {
    String language = locale.getLanguage();
    return new Phrases(
        this, ImmutableList.of(locale.toString(), language + "_" + locale.getCountry(), language));
  }

  /** Takes the text of a built-in language's file, where there is no jar to read it from. */
  public void supply(String language, String text) {
    builtIn.put(language, parse(text));
  }

  /** Takes a user's sentences for this bundle and those below it: all of them, or none. */
  public void add(Locale locale, String text) {
    checkArgument(!locale.getLanguage().isEmpty(), "the locale names no language");
    TextLimit.check(text.length(), "the translation");
    Map<String, String> sentences = parse(text);
    PluralRule.check(sentences.getOrDefault(PluralRule.KEY, ""));
    sentences.forEach(
        (key, sentence) ->
            Blanks.check(key, sentence, requireNonNull(ownerOf(key).builtIn(ENGLISH).get(key))));
    sentences.forEach((key, sentence) -> ownerOf(key).added.put(locale + " " + key, sentence));
  }

  /** Returns the English files of this bundle and those below it. */
  public String template() {
    return (parent == null ? "" : parent.template() + "\n") + read(ENGLISH);
  }

  /** Takes a locale as {@link Locale#toString} writes it. */
  @Nullable String find(String locale, String key) {
    Bundle owner = ownerOf(key);
    String sentence = owner.added.get(locale + " " + key);
    return sentence == null && LANGUAGES.contains(locale)
        ? owner.builtIn(locale).get(key)
        : sentence;
  }

  private Bundle ownerOf(String key) {
    if (builtIn(ENGLISH).containsKey(key)) {
      return this;
    }
    if (parent == null) {
      throw new IllegalArgumentException("no sentence has the key " + TextLimit.quote(key));
    }
    return parent.ownerOf(key);
  }

  private Map<String, String> builtIn(String language) {
    return builtIn.computeIfAbsent(language, unread -> parse(read(unread)));
  }

  /** An app may leave out the languages that it does not need. */
  private String read(String language) {
    String name = baseName + "_" + language + ".properties";
    try (InputStream file = resources.apply(name)) {
      checkState(file != null || !language.equals(ENGLISH), "the resource %s is missing", name);
      return file == null ? "" : new String(ByteStreams.toByteArray(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + name, e);
    }
  }

  private static Map<String, String> parse(String text) {
    Properties file = new Properties();
    try {
      // Some editors start a file with a byte order mark.
      file.load(new StringReader(escaped(text.replace("\uFEFF", ""))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, String> sentences = new HashMap<>();
    file.stringPropertyNames().forEach(key -> sentences.put(key, file.getProperty(key).trim()));
    sentences.values().removeIf(String::isEmpty);
    return ImmutableMap.copyOf(sentences);
  }

  /** TeaVM's {@code Properties} keeps only the low byte of a character that is not escaped. */
  private static String escaped(String text) {
    StringBuilder ascii = new StringBuilder();
    boolean afterBackslash = false;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < 0x80) {
        ascii.append(next);
      } else {
        ascii
            .append(afterBackslash ? "u" : "\\u")
            .append(Strings.padStart(Integer.toHexString(next), 4, '0'));
      }
      afterBackslash = next == '\\' && !afterBackslash;
    }
    return ascii.toString();
  }
}
