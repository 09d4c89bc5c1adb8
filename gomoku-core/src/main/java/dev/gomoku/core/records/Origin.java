package dev.gomoku.core.records;

import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where in the input something stands. Immutable and thread-safe. */
public final class Origin {
  static final Origin NOWHERE = new Origin("", 0, 0);

  private final String source;
  private final int game;
  private final int line;

  Origin(String source, int game, int line) {
    this.source = source;
    this.game = game;
    this.line = line;
  }

  /** Returns the name of the file or stream; empty if it has none. */
  public String source() {
    return source;
  }

  /** Returns which game of the input this is, from 1, counting broken ones too. */
  public OptionalInt game() {
    return game > 0 ? OptionalInt.of(game) : OptionalInt.empty();
  }

  /** Returns the line, from 1; nothing in a binary file. */
  public OptionalInt line() {
    return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
  }

  String describe(String message) {
    String origin = toString();
    return origin.isEmpty() ? message : origin + ": " + message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Origin origin
        && source.equals(origin.source)
        && game == origin.game
        && line == origin.line;
  }

  @Override
  public int hashCode() {
    return Objects.hash(source, game, line);
  }

  /** Returns the parts that are known, such as "games.sgf, game 3, line 12". */
  @Override
  public String toString() {
    return Stream.of(source, game > 0 ? "game " + game : "", line > 0 ? "line " + line : "")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }
}
