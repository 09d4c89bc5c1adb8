package dev.gomoku.core.records.detection;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.common.NumberLines;
import dev.gomoku.core.records.common.RecordProblem;
import dev.gomoku.core.records.diagram.DiagramReader;
import dev.gomoku.core.records.movelist.MoveLine;
import dev.gomoku.core.records.offsets.OffsetReader;
import dev.gomoku.core.records.text.TypedText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Tells apart the formats that have no mark of their own, by weighing all the lines. */
final class UnmarkedFormats {
  private static final int FARTHEST_FIRST_STONE = 4;

  /** A line of several moves outweighs this many bad lines. A single point outweighs one. */
  private static final int WEIGHT_OF_A_GAME = 4;

  private static final CharMatcher CELL_END = CharMatcher.anyOf(",;\t");

  private UnmarkedFormats() {}

  static RecordFormat detect(List<String> lines) throws RecordProblem {
    List<List<Integer>> numeric = new ArrayList<>(Lists.transform(lines, OffsetReader::offsets));
    int linesAbove = Iterables.indexOf(numeric, numbers -> numbers.size() >= 2);
    numeric.removeIf(numbers -> numbers.size() < 2);
    if (numeric.isEmpty()
        || DiagramReader.recognises(lines)
        || lines.stream().skip(linesAbove).filter(UnmarkedFormats::isMeantAsMoves).count()
            >= numeric.size()) {
      return movesOrDiagrams(lines);
    }
    if (areOffsets(numeric)) {
      requireGames(
          lines,
          NumberLines::areMeant,
          UnmarkedFormats::weightAsOffsets,
          line ->
              TypedText.quote(line)
                  + " is not pairs of offsets such as 0,0, 1,-1, and no record in a known format");
      return RecordFormat.OFFSET;
    }
    requireGames(
        without(lines, line -> NumberLines.of(line).size() == 1),
        NumberLines::areMeant,
        UnmarkedFormats::weightAsPoint,
        line ->
            TypedText.quote(line) + " is not a move as x,y,ms, and no record in a known format");
    requireNames(lines.subList(0, linesAbove), numeric.get(0).size());
    return RecordFormat.REC;
  }

  /** Single stones near the centre are a list of openings, and single points elsewhere a game. */
  private static boolean areOffsets(List<List<Integer>> numeric) {
    long points =
        numeric.stream()
            .filter(numbers -> numbers.size() <= 3 && Math.min(numbers.get(0), numbers.get(1)) >= 0)
            .count();
    return 2 * points <= numeric.size()
        || numeric.stream()
            .allMatch(
                numbers -> numbers.size() == 2 && Collections.max(numbers) <= FARTHEST_FIRST_STONE);
  }

  /** The heading of a table is no name, and neither is the protocol's BOARD. */
  private static void requireNames(List<String> above, int columns) throws RecordProblem {
    int count = above.size();
    if (count < 2
        || above.get(count - 1).matches("(yx|swap2)?board")
        || (CELL_END.countIn(above.get(count - 1)) == columns - 1
            && CELL_END.countIn(above.get(count - 2)) != columns - 1)) {
      throw new RecordProblem(
          0,
          "the lines are x,y points with no Piskvorky header or names above them, so they may count from 0, from 1 or from the centre: add the header, or name the format");
    }
  }

  static RecordFormat movesOrDiagrams(List<String> lines) throws RecordProblem {
    if (DiagramReader.recognises(lines)
        && listedMoves(lines) < Math.max(DiagramReader.stoneCount(lines), 1)) {
      return RecordFormat.DIAGRAM;
    }
    List<String> words =
        without(lines, line -> DiagramReader.isRow(line) || new MoveLine(line).isOnlyAResult());
    requireGames(
        words.isEmpty() ? lines : words,
        UnmarkedFormats::isMeantAsMoves,
        UnmarkedFormats::weightAsMoves,
        MoveLine::problemWith);
    return RecordFormat.POS;
  }

  /** Diagrams beside whole games only illustrate them. A list right above one is its title. */
  private static int listedMoves(List<String> lines) {
    int moves = 0;
    for (int i = 0; i < lines.size(); i++) {
      boolean title = i + 1 < lines.size() && DiagramReader.isRow(lines.get(i + 1));
      moves += title ? 0 : Math.max(new MoveLine(lines.get(i)).moveCount(), 0);
    }
    return moves;
  }

  private static List<String> without(List<String> lines, Predicate<String> neutral) {
    return lines.stream().filter(neutral.negate()).collect(Collectors.toList());
  }

  private static boolean isMeantAsMoves(String line) {
    return new MoveLine(line).isMeantAsGame();
  }

  private static int weightAsMoves(String text) {
    MoveLine line = new MoveLine(text);
    int moves = line.moveCount();
    if (line.isSetUp() || line.isPackedLink() || moves > 1) {
      return WEIGHT_OF_A_GAME;
    }
    return moves == 1 && line.hasCell() ? 1 : 0;
  }

  private static int weightAsOffsets(String line) {
    List<Integer> offsets = OffsetReader.offsets(line);
    return !OffsetReader.isOpening(offsets) ? 0 : offsets.size() > 2 ? WEIGHT_OF_A_GAME : 1;
  }

  private static int weightAsPoint(String line) {
    List<Integer> numbers = NumberLines.of(line);
    boolean point = numbers.size() == 2 || numbers.size() == 3;
    return point && BoardSize.square(BoardSize.MAX_SIDE).contains(numbers.get(0), numbers.get(1))
        ? 1
        : 0;
  }

  /**
   * Refuses a text as a whole if its bad lines outweigh its games. Titles are not bad, and a single
   * bad line is left to the reader, which can say more about it.
   */
  private static void requireGames(
      List<String> lines,
      Predicate<String> meant,
      ToIntFunction<String> weight,
      UnaryOperator<String> problem)
      throws RecordProblem {
    List<String> text = without(lines, line -> TypedText.isRemark(line) && !isMeantAsMoves(line));
    int first = Iterables.indexOf(text, line -> meant.test(line) || weight.applyAsInt(line) > 0);
    List<String> bad = new ArrayList<>();
    int games = 0;
    for (int i = Math.max(first, 0); i < text.size(); i++) {
      String line = text.get(i);
      int weighs = weight.applyAsInt(line);
      boolean title = i + 1 < text.size() && !meant.test(line) && meant.test(text.get(i + 1));
      games += weighs;
      if (weighs == 0 && !title) {
        bad.add(line);
      }
    }
    if (bad.size() > Math.max(games, 1)) {
      throw new RecordProblem(
          0,
          problem.apply(bad.get(0))
              + (games == 0 ? "" : "; name the format to read the few lines that could be games"));
    }
  }
}
