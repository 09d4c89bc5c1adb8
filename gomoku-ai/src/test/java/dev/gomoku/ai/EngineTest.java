package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the engine answers. */
class EngineTest {
  private static final Limits QUICK = Limits.nodes(20_000);

  private final Engine engine = Engine.create();

  @AfterEach
  void close() {
    engine.close();
  }

  private static Position position(Rules rules, String text) {
    return Notation.parseGame(text, rules, BoardSize.DEFAULT).position();
  }

  private static Position freestyle(String text) {
    return position(Rules.freestyle(), text);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 20_000})
  void winsRatherThanBlocks(long nodes) {
    Analysis analysis = engine.analyze(freestyle("h8 h9 i8 i9 j8 j9 k8 k9"), Limits.nodes(nodes));
    assertThat(analysis.move().toString()).isIn("g8", "l8");
    assertThat(analysis.score()).isEqualTo(Score.winIn(Side.BLACK, 1));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 20_000})
  void takesAndBlocksAFiveThatWasPassedOver(long nodes) {
    String fourIgnored = "h8 g8 i8 a1 j8 c1 k8 e1 a15";
    Limits limits = Limits.nodes(nodes);
    assertThat(engine.analyze(freestyle(fourIgnored), limits).move()).hasToString("l8");
    assertThat(engine.analyze(freestyle(fourIgnored + " o1"), limits).move()).hasToString("l8");
  }

  @Test
  void reportsALossWhenTheOnlyBlockIsForbidden() {
    Position position = position(Rules.renju(), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    Analysis analysis = engine.analyze(position, Limits.none());
    assertThat(position.isLegal(analysis.move())).isTrue();
    assertThat(analysis.score()).isEqualTo(Score.lossIn(Side.BLACK, 2));
  }

  @Test
  void whiteWinsByForcingBlackOntoAForbiddenPoint() {
    String setUp = "black:h8,f6,f7,h7,g2 white:g6,g5,g3 turn:white";
    Analysis renju = engine.analyze(position(Rules.renju(), setUp), QUICK);
    assertThat(renju.move()).hasToString("g4");
    assertThat(renju.score()).isEqualTo(Score.winIn(Side.WHITE, 3));
    assertThat(engine.analyze(freestyle(setUp), QUICK).score().isWin()).isFalse();
  }

  @Test
  void sixInARowWinsOnlyWhereTheRulesSaySo() {
    String twoRuns = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1";
    assertThat(engine.analyze(freestyle(twoRuns), QUICK).move()).hasToString("f8");
    for (Rules rules : List.of(Rules.standard(), Rules.renju())) {
      Analysis analysis = engine.analyze(position(rules, twoRuns), QUICK);
      assertThat(analysis.move().toString()).isNotEqualTo("f8");
      assertThat(analysis.score()).isNotEqualTo(Score.winIn(Side.BLACK, 1));
    }
  }

  @Test
  void caroStopsAnOpenFourByShuttingItIn() {
    String setUp = "black:e8,f8,g8,h8 white:j8,k9,k7 turn:white";
    Analysis caro = engine.analyze(position(Rules.caro(), setUp), QUICK);
    assertThat(caro.move()).hasToString("d8");
    assertThat(caro.score().isLoss()).isFalse();
    assertThat(engine.analyze(freestyle(setUp), QUICK).score().isLoss()).isTrue();
  }

  @Test
  void passesWhenOnlyForbiddenPointsAreLeft() {
    String rows = "black:a1,b1,c1,e1,f1,a2,b2,e2,f2,c3,d3 white:c2,d2,a3,b3,e3,f3 turn:black";
    Position position = Notation.parseGame(rows, Rules.renju(), new BoardSize(6, 3)).position();
    assertThat(engine.analyze(position, QUICK).move()).isEqualTo(Pass.PASS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a1", "b2", "o15 a1"})
  void answersFromAnyStart(String moves) {
    Position position = freestyle(moves);
    assertThat(position.isLegal(engine.analyze(position, QUICK).move())).isTrue();
  }

  @Test
  void refusesAFinishedGame() {
    Game game = Game.start(Rules.freestyle());
    List<List<Cell>> stones = List.of(new ArrayList<>(), new ArrayList<>());
    BoardSize.DEFAULT.cells().forEach(cell -> stones.get((cell.x() / 2 + cell.y()) % 2).add(cell));
    for (int ply = 0; ply < 225; ply++) {
      game = game.play(stones.get(ply % 2).get(ply / 2));
    }
    Position full = game.position();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> engine.analyze(full, Limits.none()))
        .withMessageContaining("the board is full");
  }

  @Test
  void refusesToSearchOnceClosed() {
    engine.close();
    assertThatIllegalStateException().isThrownBy(() -> engine.analyze(freestyle("h8"), QUICK));
  }

  @Test
  void givesSeveralPlayableLinesBestFirst() {
    Position position = freestyle("h8 i9 h9");
    List<Line> lines = engine.analyze(SearchContext.of(position, QUICK).withLines(4)).lines();
    assertThat(lines).hasSize(4);
    assertThat(lines).extracting(Line::move).doesNotHaveDuplicates();
    assertThat(lines).isSortedAccordingTo(Comparator.comparing(line -> -line.score().points()));
    for (Line line : lines) {
      assertThat(line.score().side()).isEqualTo(Side.WHITE);
      assertThat(Game.from(position).playAll(line.moves()).ply()).isGreaterThan(1);
    }
  }

  @Test
  void blocksAFourHoweverSoonItIsStopped() {
    Position position = freestyle("h8 h7 g8 f8 g9 g7 f7 e9 h9 h6 f10 e6 d10 e7");
    for (int nodes = 1; nodes < 80; nodes++) {
      for (int lines : new int[] {1, 3}) {
        SearchContext context = SearchContext.of(position, Limits.nodes(nodes)).withLines(lines);
        assertThat(engine.analyze(context).move()).as("%d nodes", nodes).hasToString("i5");
      }
    }
  }

  @Test
  void aStopAmongTheLaterLinesKeepsTheBestOneFirst() {
    SearchContext context = SearchContext.of(freestyle("h8 h7 g7 f6 f8 g6 e8"), QUICK).withLines(3);
    // The least table is the same at any node limit, so that each search is the start of the next.
    try (Engine small = Engine.builder().tableBytes(0).build()) {
      List<Analysis> whole = new ArrayList<>();
      small.analyze(context.withLimits(Limits.depth(7)).withListener(whole::add));
      for (Analysis iteration : whole) {
        Analysis stopped = small.analyze(context.withLimits(Limits.nodes(iteration.nodes() - 1)));
        assertThat(iteration.lines()).contains(stopped.lines().get(0));
      }
    }
  }

  @Test
  void answersAPassWithAPassWhereItWouldLose() {
    Game game = Game.start(Rules.freestyle()).play("h8 a1 i8 a3 j8 a5 k8 a7 pass");
    Analysis analysis = engine.analyze(SearchContext.of(game, QUICK));
    assertThat(analysis.lines())
        .containsExactly(Line.of(List.of(Pass.PASS), Score.estimate(Side.WHITE, 0)));
    Game winning = game.undo().play("o15 pass");
    assertThat(engine.analyze(SearchContext.of(winning, QUICK)).score().isWin()).isTrue();
  }

  @Test
  void aListenerMayCloseItsEngineButNotSearchOnIt() {
    Position position = freestyle("h8 i9 h9");
    SearchContext context = SearchContext.of(position, QUICK);
    assertThatIllegalStateException()
        .isThrownBy(() -> engine.analyze(context.withListener(seen -> engine.analyze(context))));
    Analysis closing = engine.analyze(context.withListener(seen -> engine.close()));
    assertThat(position.isLegal(closing.move())).isTrue();
  }

  @Test
  void leavesOutExcludedCellsEvenIfThatLoses() {
    Position position = freestyle("h8 g8 i8 a1 j8 c1 k8");
    SearchContext context = SearchContext.of(position, QUICK);
    Analysis analysis = engine.analyze(context.withExcluded(Set.of(Cell.parse("l8"))));
    assertThat(analysis.move().toString()).isNotEqualTo("l8");
    assertThat(analysis.score()).isEqualTo(Score.lossIn(Side.WHITE, 2));

    List<Cell> allButOne = new ArrayList<>(position.legalCells());
    allButOne.remove(Cell.parse("o15"));
    assertThat(engine.analyze(context.withExcluded(allButOne)).move()).hasToString("o15");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> engine.analyze(context.withExcluded(position.legalCells())))
        .withMessageContaining("excluded");
  }

  @Test
  void aSeedAndANodeLimitRepeatWhateverCameBefore() {
    SearchContext context = SearchContext.of(freestyle("h8 i9 j8"), QUICK).withSeed(7);
    Analysis first = engine.analyze(context);
    engine.analyze(position(Rules.renju(), "h8 i9 j8 i8"), Limits.depth(6));
    engine.analyze(context.withSeed(8));
    assertThat(engine.analyze(context)).hasToString(first.toString());
    try (Engine fresh = Engine.create()) {
      assertThat(fresh.analyze(context)).hasToString(first.toString());
    }
  }

  @Test
  void seedsVaryTheGames() {
    Set<List<Move>> games = new HashSet<>();
    for (int seed = 0; seed < 20; seed++) {
      Game game = Game.start(Rules.freestyle()).play("h8");
      while (!game.isOver() && game.ply() < 20) {
        SearchContext context = SearchContext.of(game, Limits.nodes(400)).withSeed(seed);
        game = game.play(engine.chooseMove(game.position(), context));
      }
      games.add(game.moves());
    }
    assertThat(games).hasSizeGreaterThanOrEqualTo(16);
  }

  @Test
  void neverLosesTicTacToe() {
    Position start = Position.start(Rules.builder().runLength(3).build(), BoardSize.square(3));
    for (Side side : Side.values()) {
      assertThat(winnersAgainstEveryReply(start, side)).containsExactly(side);
    }
  }

  private Set<Side> winnersAgainstEveryReply(Position position, Side engineSide) {
    Set<Side> winners = new HashSet<>();
    if (position.isOver()) {
      position.outcome().orElseThrow().winner().ifPresent(winners::add);
    } else if (position.toMove() == engineSide) {
      Move move = engine.analyze(position, Limits.nodes(2000)).move();
      winners.addAll(winnersAgainstEveryReply(position.play(move), engineSide));
    } else {
      for (Cell cell : position.legalCells()) {
        winners.addAll(winnersAgainstEveryReply(position.play(cell), engineSide));
      }
    }
    return winners;
  }
}
