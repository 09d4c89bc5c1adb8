package dev.gomoku.core.records.movelist;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.NotationException;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Notice.Kind;
import dev.gomoku.core.records.RowDirection;
import dev.gomoku.core.records.common.NumberLines;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.common.TextLines.Line;
import dev.gomoku.core.records.movelist.PositionLink.Form;
import dev.gomoku.core.records.playok.PlayOkReader;
import dev.gomoku.core.records.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The set-up, the moves and the result that the lines of one game give. */
final class ListedGame {
  private static final String MOVES_KEY = "moves:";

  /** A stone on row 1 is no surprise if another lies as low as this. */
  private static final int ROWS_NEAR_THE_EDGE = 4;

  private final ReadContext context;
  private final Rules rules;
  private final List<Move> moves = new ArrayList<>();
  private final List<String> resultPhrases = new ArrayList<>();
  private final StringBuilder moveText = new StringBuilder();
  private Position setUp;
  private boolean linked;

  ListedGame(List<Line> lines, ReadContext context) throws RecordProblem {
    this.context = context;
    List<MoveLine> parts =
        new ArrayList<>(Lists.transform(lines, line -> new MoveLine(line.plain())));
    rules = rulesOf(parts.get(0));
    setUp = Position.start(rules, MoveLine.LARGEST);
    for (int i = 0; i < lines.size(); i++) {
      add(parts.get(i), lines.get(i).number());
    }
    DoubtfulSigns.checkMoves(
        moveText.toString(),
        setUp.board().stoneCount() > 0 || setUp.toMove() == Side.WHITE,
        context);
  }

  private Rules rulesOf(MoveLine first) {
    if (first.link().filter(link -> link.form() == Form.PLAYOK_LIST).isPresent()) {
      return PlayOkReader.usualRules(context);
    }
    if (!first.hasWinnerFirst()) {
      return context.unstatedRules();
    }
    context.note(Kind.RESULT, "assumed that the first word names the winner");
    return context.assumedRules(Rules.renju(), "lists that start with the winner are of Renju");
  }

  private void add(MoveLine line, int number) throws RecordProblem {
    if (line.isPackedLink()) {
      throw context.error(
          number, "the link is cut off or damaged: a move is two of the digits 0 to 9 and a to e");
    }
    int before = moves.size();
    try {
      String text = Notation.isSetUp(line.text()) ? takeSetUp(line.text()) : line.text();
      moves.addAll(Notation.parseMoves(text));
      moveText.append(text).append(' ');
    } catch (NotationException e) {
      throw context.error(
          number, (line.link().isPresent() ? "in the link's moves, " : "") + e.getMessage());
    }
    if (!resultPhrases.isEmpty() && moves.size() > before) {
      throw context.error(number, "moves follow " + TypedText.quote(resultPhrases.get(0)));
    }
    resultPhrases.addAll(line.resultPhrases());
    line.link().ifPresent(this::follow);
  }

  /** Returns the moves that follow the set-up. */
  private String takeSetUp(String text) {
    int end =
        text.contains(MOVES_KEY) ? text.indexOf(MOVES_KEY) + MOVES_KEY.length() : text.length();
    String stones = text.substring(0, end);
    setUp = Notation.parseGame(stones, rules, MoveLine.LARGEST).position();
    DoubtfulSigns.checkStones(stones, context);
    if (stones.contains("/") && !stones.contains("black:") && !stones.contains("white:")) {
      context.note(Kind.LAYOUT, "assumed that '/' parts Black's stones from White's");
    }
    return MoveLine.withBlanksUpTo(end, text);
  }

  private void follow(PositionLink link) {
    linked = true;
    link.unused().forEach(part -> context.skipped(0, part));
    int shown = link.shown() == null ? moves.size() : link.shown();
    if (shown < moves.size()) {
      List<Move> later = moves.subList(shown, moves.size());
      context.note(
          Kind.SKIPPED,
          "the link shows the position after move "
              + shown
              + ", so "
              + TypedText.quote(Notation.formatMoves(later))
              + " is left out");
      later.clear();
    } else if (shown > moves.size()) {
      context.note(
          Kind.DAMAGED,
          "the link is cut off: it shows move " + shown + ", and has " + moves.size());
    }
  }

  void addResult(List<String> phrases) {
    resultPhrases.addAll(phrases);
  }

  /** Tells whether the last move is a lone stone on row 1 or 2, as j1 is when cut from j12. */
  boolean mayLackADigit(BoardSize size) {
    return resultPhrases.isEmpty()
        && moves.size() > 1
        && Iterables.getLast(moves) instanceof Cell last
        && NumberLines.mayLackADigit(last.y() + 1, size.height())
        && moves.subList(0, moves.size() - 1).stream()
            .noneMatch(move -> move instanceof Cell cell && cell.y() < ROWS_NEAR_THE_EDGE);
  }

  int stoneCount() {
    return setUp.board().stoneCount() + Iterables.size(Iterables.filter(moves, Cell.class));
  }

  BoardSize size() {
    Board board = setUp.board();
    return context.sizeFor(
        ImmutableList.copyOf(
            Iterables.concat(board.stones(Side.BLACK), board.stones(Side.WHITE), moves)));
  }

  GameRecord.Builder toRecord(BoardSize size) throws RecordProblem {
    if (!context.options().rows().isPresent() && !linked) {
      context.note(Kind.ROWS, "assumed that row 1 is at the bottom");
    }
    boolean down = context.options().rows().equals(Optional.of(RowDirection.DOWN));
    UnaryOperator<Cell> turn =
        cell ->
            down && size.contains(cell) ? Cell.of(cell.x(), size.height() - 1 - cell.y()) : cell;
    Side toMove = moves.size() % 2 == 0 ? setUp.toMove() : setUp.toMove().opponent();
    return GameRecord.builder(start(size, turn))
        .moves(Lists.transform(moves, move -> move instanceof Cell cell ? turn.apply(cell) : move))
        .result(ResultWords.of(resultPhrases, toMove, context));
  }

  private Position start(BoardSize size, UnaryOperator<Cell> turn) throws RecordProblem {
    List<Cell> black = Lists.transform(setUp.board().stones(Side.BLACK), turn::apply);
    List<Cell> white = Lists.transform(setUp.board().stones(Side.WHITE), turn::apply);
    try {
      return Position.of(rules, Board.of(size, black, white), setUp.toMove());
    } catch (IllegalArgumentException e) {
      throw context.error("in the set-up, " + e.getMessage());
    }
  }
}
