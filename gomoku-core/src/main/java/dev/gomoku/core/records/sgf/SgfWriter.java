package dev.gomoku.core.records.sgf;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.common.RuleNames;
import dev.gomoku.core.records.tree.IntStack;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes a record as an SGF game that reads back equal, one node at a time. */
public final class SgfWriter {
  private final SgfOutput out;
  private final BoardSize size;
  private final Charset charset;
  // For each open variation: how many of it and its siblings are left, and whose turn they start
  // on.
  private final IntStack variations = new IntStack();
  private boolean opensVariation = true;
  private Side turn;

  private SgfWriter(GameRecord record, Appendable to, Charset charset) {
    this.charset = charset;
    this.size = record.size();
    this.out = new SgfOutput(to, size);
    this.turn = record.start().toMove();
  }

  public static String text(GameRecord record) {
    StringBuilder text = new StringBuilder();
    try {
      write(record, text, pastTheLimits -> {});
    } catch (IOException e) {
      throw new AssertionError("a StringBuilder does not fail", e);
    }
    return text.toString();
  }

  public static void write(GameRecord record, Appendable to, Consumer<String> warning)
      throws IOException {
    write(record, to, StandardCharsets.UTF_8, warning);
  }

  /** Names the charset in which the caller encodes the text. */
  static void write(GameRecord record, Appendable to, Charset charset, Consumer<String> warning)
      throws IOException {
    SgfWriter writer = new SgfWriter(record, to, charset);
    writer.game(record);
    if (writer.out.isPastReadingLimits()) {
      warning.accept("the game is written in full, but is past the limits for reading it back");
    }
  }

  private void game(GameRecord record) throws IOException {
    boolean isRoot = true;
    for (MoveNode node : record.root().walk()) {
      out.startNode(opensVariation);
      if (isRoot) {
        header(record);
        isRoot = false;
      }
      move(node);
      notes(node);
      out.endNode();
      descend(node.children().size());
    }
    out.endGame();
  }

  /** Gets ready for the next node in pre-order. */
  private void descend(int children) {
    opensVariation = children != 1;
    if (children > 1) {
      pushVariations(children);
    }
    for (int left = children; left == 0 && !variations.isEmpty(); ) {
      out.closeVariation();
      int variation = variations.pop();
      turn = variation % 2 == 0 ? Side.BLACK : Side.WHITE;
      left = variation / 2 - 1;
      if (left > 0) {
        pushVariations(left);
      }
    }
  }

  private void pushVariations(int left) {
    variations.push(2 * left + (turn == Side.BLACK ? 0 : 1));
  }

  private void header(GameRecord record) {
    out.property("FF", "4");
    out.property("GM", "4");
    out.property("CA", charset.name());
    out.property(SgfNames.VERSION, String.valueOf(SgfNames.CURRENT_VERSION));
    out.property(
        "SZ", size.isSquare() ? String.valueOf(size.width()) : size.width() + ":" + size.height());
    out.property(
        record.root().properties().containsKey("RU") ? SgfNames.RULES : "RU",
        RuleNames.numberOrId(record.rules()));
    record.player(Side.BLACK).ifPresent(name -> out.property("PB", name));
    record.player(Side.WHITE).ifPresent(name -> out.property("PW", name));
    record.event().ifPresent(event -> out.property("EV", event));
    record.date().ifPresent(this::date);
    record.result().ifPresent(this::result);
    setUp(record);
  }

  private void date(String date) {
    String standard = SgfDates.standard(date);
    if (!standard.isEmpty()) {
      out.property("DT", standard);
    }
    if (!standard.equals(date)) {
      out.keep("DT", date);
    }
  }

  private void result(RecordedResult result) {
    String standard = SgfResults.format(result);
    out.property("RE", standard);
    if (!SgfResults.parse(standard).equals(Optional.of(result.withDetail("")))) {
      out.property(SgfNames.REASON, result.reason().id());
    }
    result.detail().ifPresent(detail -> out.property(SgfNames.DETAIL, detail));
  }

  private void setUp(GameRecord record) {
    Board board = record.start().board();
    for (Side side : Side.values()) {
      out.property(
          "A" + SgfNames.letter(side),
          Lists.transform(board.stones(side), cell -> SgfNames.point(cell, size)));
    }
    boolean startsOutOfTurn =
        Iterables.tryFind(record.root().walk(), node -> node.move().isPresent())
            .or(record.root())
            .isOutOfTurn();
    if (board.stoneCount() > 0 || turn == Side.WHITE || startsOutOfTurn) {
      out.property("PL", SgfNames.letter(turn));
    }
  }

  private void move(MoveNode node) {
    Move move = node.move().orElse(null);
    if (move != null) {
      Side mover = node.isOutOfTurn() ? turn.opponent() : turn;
      out.property(
          SgfNames.letter(mover), move instanceof Cell cell ? SgfNames.point(cell, size) : "");
      turn = mover.opponent();
    }
  }

  private void notes(MoveNode node) {
    Map<String, List<String>> others = node.properties();
    Duration time = node.time().orElse(null);
    if (time != null) {
      out.property(SgfNames.MILLIS, Long.toString(time.toMillis()));
      others = without(others, SgfNames.MILLIS);
    }
    Map.Entry<String, String> mark = node.mark().map(SgfNames.MARKS::get).orElse(null);
    if (mark != null) {
      out.property(mark.getKey(), mark.getValue());
      others = without(others, mark.getKey());
    }
    node.comment().ifPresent(comment -> out.property("C", comment));
    labels(node.labels());
    others.forEach(this::other);
  }

  /** A time or a mark replaces a value of its property that was not understood. */
  private static Map<String, List<String>> without(Map<String, List<String>> all, String name) {
    return Maps.filterKeys(all, key -> !key.equals(name));
  }

  private void labels(Map<Cell, String> labels) {
    List<String> onBoard = new ArrayList<>();
    labels.forEach(
        (cell, text) -> {
          String label = SgfNames.point(cell, size) + ":" + text;
          if (size.contains(cell)) {
            onBoard.add(label);
          } else {
            out.keep("LB", label);
          }
        });
    out.property("LB", onBoard);
  }

  /** Labels and moves are among the properties only if they are faulty. */
  private void other(String name, List<String> values) {
    if (name.equals("LB") || SgfNames.MOVES.contains(name)) {
      values.forEach(value -> out.keep(name, value));
    } else {
      out.property(name, values);
    }
  }
}
