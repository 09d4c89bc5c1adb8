package dev.gomoku.testkit;

import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Game;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Each kind of case that the generators aim at really occurs. */
@StatisticsReport(onFailureOnly = true)
class GeneratorCoverageTest {
  private static final BoardSize SIZE = BoardSize.DEFAULT;
  private static final String SEED = "1";
  private static final int TRIES = 1500;

  @Provide
  Arbitrary<Placement> caroPlacements() {
    return GomokuArbitraries.placements(Rules.caro(), SIZE);
  }

  @Provide
  Arbitrary<Placement> renjuFights() {
    return GomokuArbitraries.fights(Rules.renju(), SIZE);
  }

  @Provide
  Arbitrary<Game> finishedGames() {
    return GomokuArbitraries.finishedGames(Rules.renju(), BoardSize.square(9));
  }

  @Provide
  Arbitrary<Position> positions() {
    return GomokuArbitraries.positions(Rules.renju(), SIZE);
  }

  @Provide
  Arbitrary<Board> boards() {
    return GomokuArbitraries.boards(Rules.freestyle(), SIZE);
  }

  @Provide
  Arbitrary<Rules> rules() {
    return GomokuArbitraries.rules();
  }

  @Provide
  Arbitrary<BoardSize> sizes() {
    return GomokuArbitraries.sizes();
  }

  @Provide
  Arbitrary<Cell> cells() {
    return GomokuArbitraries.cells(SIZE);
  }

  @Property(seed = SEED, tries = TRIES)
  void runs(@ForAll("caroPlacements") Placement move) {
    List<Cell> run =
        Rules.freestyle()
            .winningCells(move.before().board().with(move.cell(), move.side()), move.side());
    boolean five = winsUnder("standard", move);
    boolean longRun = winsUnder("freestyle", move);

    occurs("White to move", 40, move.side() == Side.WHITE);
    occurs("a five", 25, five);
    occurs("a five that is shut in", 2, five && !winsUnder("caro", move));
    occurs("one stone short", 5, !longRun && winsUnder("run=4", move));
    occurs("an overline", 8, longRun && !five);
    occurs(
        "two runs joined into six",
        4,
        longRun && !five && run.size() == 6 && run.indexOf(move.cell()) % 5 != 0);
    occurs(
        "a five in an outer row or column",
        3,
        five && run.size() == 5 && run.stream().allMatch(cell -> edges(cell) > 0));
    occurs("a five into a corner", 3, five && run.stream().anyMatch(cell -> edges(cell) == 2));
    occurs(
        "a run that wraps to the next row",
        2,
        !longRun && new FaultyWinChecks.WrapsToTheNextRow().wins(move));
    occurs(
        "a run that wraps to the next column",
        2,
        !longRun && new FaultyWinChecks.WrapsToTheNextColumn().wins(move));
  }

  @Property(seed = SEED, tries = TRIES)
  void fights(@ForAll("renjuFights") Placement move) {
    Verdict verdict = Verdict.of(move);
    for (Foul shape : Foul.values()) {
      occurs(shape.id(), 3, verdict.foul().equals(Optional.of(shape)));
    }
    occurs("a five", 2, verdict.wins());
    occurs(
        "a five that is also an overline",
        0.2,
        verdict.wins()
            && ReferenceRules.of(Rules.renju())
                .lines(move.gridAfter(), move.x(), move.y(), Side.BLACK)
                .stream()
                .anyMatch(ReferenceLine::hasOverline));
    occurs("a crowded board", 8, move.before().ply() >= 40);
    occurs("a false three", 8, FoulCases.needsDepth(move, 1));
    occurs("a three that needs two levels of recursion", 1, FoulCases.needsDepth(move, 2));
    occurs("a three that needs three levels", 0.2, FoulCases.needsDepth(move, 3));
  }

  @Property(seed = SEED, tries = TRIES)
  void endings(@ForAll("finishedGames") Game game) {
    Outcome outcome = game.outcome().orElseThrow();
    for (Side side : Side.values()) {
      occurs(side + " wins", 20, outcome.winner().equals(Optional.of(side)));
    }
    occurs("a full board", 1, outcome.reason() == Outcome.Reason.FULL_BOARD);
    occurs("two passes", 1, outcome.reason() == Outcome.Reason.TWO_PASSES);
  }

  @Property(seed = SEED, tries = TRIES)
  void stages(@ForAll("positions") Position position, @ForAll("boards") Board board) {
    occurs("over", 5, position.isOver());
    occurs("with a forbidden point", 10, !position.forbiddenCells().isEmpty());
    occurs("an opening", 1, board.stoneCount() < 5);
    occurs("more than half full", 1, board.stoneCount() > 112);
  }

  @Property(seed = SEED, tries = TRIES)
  void settings(
      @ForAll("rules") Rules rules, @ForAll("sizes") BoardSize size, @ForAll("cells") Cell cell) {
    Rules.presets().forEach(preset -> occurs(preset.id(), 5, rules.equals(preset)));
    IntStream.rangeClosed(3, 6)
        .forEach(length -> occurs("run " + length, 5, rules.runLength() == length));
    occurs(
        "White may make no double-four", 5, rules.forbidden(Side.WHITE).contains(Foul.DOUBLE_FOUR));
    occurs("a rectangle", 20, !size.isSquare());
    IntStream.of(3, 15, 26)
        .forEach(side -> occurs("side " + side, 5, size.equals(BoardSize.square(side))));
    IntStream.of(0, 1, 2)
        .forEach(edges -> occurs("on " + edges + " edges", 10, edges(cell) == edges));
  }

  private static void occurs(String kind, double leastPercent, boolean now) {
    Statistics.label(kind)
        .collect(now)
        .coverage(coverage -> coverage.check(true).percentage(percent -> percent >= leastPercent));
  }

  private static boolean winsUnder(String rules, Placement move) {
    return Rules.parse(rules).winsAt(move.before().board(), move.cell(), move.side());
  }

  private static int edges(Cell cell) {
    return (cell.x() % 14 == 0 ? 1 : 0) + (cell.y() % 14 == 0 ? 1 : 0);
  }
}
