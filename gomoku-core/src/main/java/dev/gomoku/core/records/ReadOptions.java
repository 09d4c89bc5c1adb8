package dev.gomoku.core.records;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What to use in place of what a file says or the reader would assume. Immutable and thread-safe.
 */
public final class ReadOptions {
  private static final ReadOptions DEFAULTS =
      new ReadOptions(null, null, null, null, null, Rules.freestyle(), BoardSize.DEFAULT);

  private final @Nullable Rules rules;
  private final @Nullable BoardSize size;
  private final @Nullable Charset charset;
  private final @Nullable RowDirection rows;
  private final @Nullable RecordFormat format;
  private final Rules usualRules;
  private final BoardSize usualSize;

  private ReadOptions(
      @Nullable Rules rules,
      @Nullable BoardSize size,
      @Nullable Charset charset,
      @Nullable RowDirection rows,
      @Nullable RecordFormat format,
      Rules usualRules,
      BoardSize usualSize) {
    this.rules = rules;
    this.size = size;
    this.charset = charset;
    this.rows = rows;
    this.format = format;
    this.usualRules = usualRules;
    this.usualSize = usualSize;
  }

  /** Returns the options that leave everything to the file. */
  public static ReadOptions defaults() {
    return DEFAULTS;
  }

  /** Returns these options with the rules to judge by; null leaves them to the file. */
  public ReadOptions withRules(@Nullable Rules rules) {
    return new ReadOptions(rules, size, charset, rows, format, usualRules, usualSize);
  }

  /** Returns these options with the rules to assume for a file that gives no sign of its own. */
  public ReadOptions withUsualRules(Rules rules) {
    return new ReadOptions(
        this.rules, size, charset, rows, format, Objects.requireNonNull(rules), usualSize);
  }

  /** Returns these options with the board's size; null leaves it to the file. */
  public ReadOptions withSize(@Nullable BoardSize size) {
    return new ReadOptions(rules, size, charset, rows, format, usualRules, usualSize);
  }

  /**
   * Returns these options with the size to assume, if the moves fit it, for a file that has none.
   */
  public ReadOptions withUsualSize(BoardSize size) {
    return new ReadOptions(
        rules, this.size, charset, rows, format, usualRules, Objects.requireNonNull(size));
  }

  /** Returns these options with the encoding of files that have no byte order mark, or none. */
  public ReadOptions withCharset(@Nullable Charset charset) {
    return new ReadOptions(rules, size, charset, rows, format, usualRules, usualSize);
  }

  /** Returns these options with the direction of the rows in move lists; null assumes up. */
  public ReadOptions withRows(@Nullable RowDirection rows) {
    return new ReadOptions(rules, size, charset, rows, format, usualRules, usualSize);
  }

  /** Returns these options with the format; null tells it from the content. */
  public ReadOptions withFormat(@Nullable RecordFormat format) {
    return new ReadOptions(rules, size, charset, rows, format, usualRules, usualSize);
  }

  /** Returns the rules, if they are given. */
  public Optional<Rules> rules() {
    return Optional.ofNullable(rules);
  }

  /** Returns the rules for a file that gives no sign of its own: freestyle, unless they are set. */
  public Rules usualRules() {
    return usualRules;
  }

  /** Returns the size, if it is given. */
  public Optional<BoardSize> size() {
    return Optional.ofNullable(size);
  }

  /** Returns the size to try first for a file that has none: 15 x 15, unless it is set. */
  public BoardSize usualSize() {
    return usualSize;
  }

  /** Returns the encoding, if it is given. */
  public Optional<Charset> charset() {
    return Optional.ofNullable(charset);
  }

  /** Returns the direction of the rows, if it is given. */
  public Optional<RowDirection> rows() {
    return Optional.ofNullable(rows);
  }

  /** Returns the format, if it is given. */
  public Optional<RecordFormat> format() {
    return Optional.ofNullable(format);
  }
}
