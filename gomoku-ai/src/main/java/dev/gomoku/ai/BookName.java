package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a strategy that starts from a {@link Book}: {@code book:FILE,then=STRATEGY}, or
 * {@code book:FILE} for the engine. {@link Strategies#named} reads it, and a program that knows
 * more names than those can take it apart with this class. Immutable.
 */
public final class BookName {
  private static final Pattern FORM = Pattern.compile("(?is)book:(.*?)(?:,then=(.*))?");

  private final String file;
  private final String strategy;

  private BookName(String file, String strategy) {
    this.file = file;
    this.strategy = strategy;
  }

  /** Takes a name apart, if it has this form. */
  public static Optional<BookName> parse(String name) {
    Matcher parts = FORM.matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String then = parts.group(2);
    return Optional.of(
        new BookName(requireNonNull(parts.group(1)), then == null ? "engine" : then));
  }

  /** Returns a name without any books in front of it. */
  public static String withoutBooks(String name) {
    return parse(name).map(book -> withoutBooks(book.strategy)).orElse(name);
  }

  /** Returns the book's file. */
  public Path file() {
    return Paths.get(file);
  }

  /** Returns the name of the strategy that goes on after the book. */
  public String strategy() {
    return strategy;
  }

  /**
   * Reads the book, and returns a factory that puts it before each strategy of another.
   *
   * @throws IllegalArgumentException if the book cannot be read
   */
  public Supplier<Strategy> before(Supplier<? extends Strategy> strategies) {
    checkArgument(
        Files.isRegularFile(file()),
        "there is no file '%s': a book is named as in book:games.sgf,then=level:5",
        file);
    try {
      Book book = Book.read(file());
      return () -> book.before(strategies.get());
    } catch (IOException e) {
      throw new IllegalArgumentException("the book cannot be read: " + e.getMessage(), e);
    }
  }
}
