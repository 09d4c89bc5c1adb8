package dev.gomoku.core.records.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.text.TextSource;
import dev.gomoku.core.records.text.TypedText;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What every format's reader shares: the options, the place, and the notices on this game. */
public final class ReadContext {
  private static final int MOST_NOTICES = 50;
  private static final List<BoardSize> USUAL_SIZES =
      ImmutableList.of(BoardSize.square(15), BoardSize.square(20), BoardSize.square(26));

  private final String source;
  private final ReadOptions options;
  private final Set<NoticeDraft> notices = new LinkedHashSet<>();
  private final NodeMaker nodes;
  private final OptionalLong heap;
  private int firstLine;

  public ReadContext(String source, ReadOptions options, NodeMaker nodes) {
    this(source, options, nodes, OptionalLong.empty());
  }

  /** Takes the size of the heap, where an input may be far larger than that. */
  public ReadContext(String source, ReadOptions options, NodeMaker nodes, OptionalLong heap) {
    this.heap = heap;
    this.nodes = nodes;
    this.source = source;
    this.options = options;
  }

  /** Returns a context with no notices yet, for a text that the input holds in a packed form. */
  public ReadContext forInnerText() {
    return new ReadContext(source, options, nodes, heap);
  }

  public OptionalLong heap() {
    return heap;
  }

  public String source() {
    return source;
  }

  public NodeMaker nodes() {
    return nodes;
  }

  public ReadOptions options() {
    return options;
  }

  /** Sets the line that stands for the game as a whole. */
  public void startAt(int line) {
    firstLine = line;
  }

  public void nextGame() {
    notices.clear();
  }

  public RecordProblem error(String problem) {
    return error(firstLine, problem);
  }

  public RecordProblem error(int line, String problem) {
    return new RecordProblem(line, problem);
  }

  public void note(Kind kind, String message) {
    note(kind, firstLine, message);
  }

  /** Takes a line of 0 for the game's own. */
  public void note(Kind kind, int line, String message) {
    boolean listed = notices.size() < MOST_NOTICES || kind.isAssumption();
    notices.add(
        listed
            ? new NoticeDraft(kind, line == 0 ? firstLine : line, message)
            : new NoticeDraft(Kind.SKIPPED, 0, "more warnings are not listed"));
  }

  public void skipped(int line, String text) {
    note(Kind.SKIPPED, line, "skipped " + TypedText.quote(text) + ", which is no part of a game");
  }

  public void offBoard(int line, int moveNumber, String point, BoardSize size) {
    leftOut(line, moveNumber, point, "the point is off the " + size + " board");
  }

  public void leftOut(int line, int moveNumber, String move, String why) {
    note(
        Kind.ILLEGAL_MOVE,
        line,
        "move " + moveNumber + " (" + move + ") and any after it are left out: " + why);
  }

  /** Warns of a last line that can be read, but may be the start of a longer one. */
  public void mayBeCutOff(TextLines.Line last) {
    note(
        Kind.DAMAGED,
        last.number(),
        "the file may be cut off: its last line has no line end, so check the last move");
  }

  /** Returns the rules for a file that names them. */
  public Rules statedRules(Rules stated) {
    return chosen(Kind.RULES, options.rules(), stated);
  }

  /** Returns the rules for a file that only hints at them. */
  public Rules assumedRules(Rules likely, String because) {
    if (!options.rules().isPresent()) {
      note(Kind.RULES, "assumed the rule " + likely + ": " + because);
    }
    return options.rules().orElse(likely);
  }

  public Rules unstatedRules() {
    return assumedRules(options.usualRules(), "the file names none");
  }

  /** Returns the size for a file that names it. */
  public BoardSize statedSize(BoardSize stated) {
    return chosen(Kind.SIZE, options.size(), stated);
  }

  /**
   * Returns the options' usual size or the smallest other that passes a test, or else the largest.
   */
  public BoardSize assumedSize(Predicate<BoardSize> fits) {
    if (options.size().isPresent()) {
      return options.size().get();
    }
    BoardSize size =
        Stream.concat(Stream.of(options.usualSize()), USUAL_SIZES.stream())
            .filter(fits)
            .findFirst()
            .orElse(BoardSize.square(BoardSize.MAX_SIDE));
    note(Kind.SIZE, "assumed the size " + size + ": the file names none");
    return size;
  }

  public BoardSize sizeFor(Collection<? extends Move> moves) {
    return assumedSize(
        size ->
            moves.stream().allMatch(move -> !(move instanceof Cell cell) || size.contains(cell)));
  }

  /** Reads a size that a file names. */
  public BoardSize parseSize(String text) throws RecordProblem {
    try {
      return statedSize(BoardSize.parse(text));
    } catch (IllegalArgumentException e) {
      throw error(TypedText.quote(text) + " is not a board size of 3 to 26 cells a side");
    }
  }

  private <T> T chosen(Kind kind, Optional<T> option, T stated) {
    T choice = option.orElse(stated);
    if (!choice.equals(stated)) {
      note(kind, "read as " + choice + ", as asked, although the file says " + stated);
    }
    return choice;
  }

  /** Takes the encoding if it was detected. UTF-8 is what people expect, and gets no notice. */
  public void noteCharset(@Nullable Charset assumed, boolean undecodable) {
    if (assumed != null && !assumed.equals(UTF_8)) {
      note(Kind.CHARSET, "assumed the encoding " + assumed + ": --charset names another");
    }
    if (undecodable) {
      note(
          Kind.DAMAGED,
          "some bytes are not text in this encoding and were replaced with U+FFFD: --charset names another");
    }
  }

  public RecordDraft finish(GameRecord.Builder record, TextSource text) {
    noteCharset(text.takeAssumed(), text.takeUndecodable());
    return finish(record);
  }

  public RecordDraft finish(GameRecord.Builder record) {
    return new RecordDraft(record, firstLine, ImmutableList.copyOf(notices));
  }
}
