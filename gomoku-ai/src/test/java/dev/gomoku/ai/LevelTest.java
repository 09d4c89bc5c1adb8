package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.ai.players.levels.Attention;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningProtocol;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
  private static final Limits QUICK = Limits.nodes(300);

  private static Game game(String text) {
    return Notation.parseGame(text, Rules.freestyle(), BoardSize.DEFAULT);
  }

  private static Move move(Level level, SearchContext context) {
    try (Strategy strategy = level.newStrategy()) {
      return strategy.chooseMove(context.position(), context);
    }
  }

  private static Game play(Level black, Level white, Game start, Limits limits, long seed) {
    try (Strategy first = black.newStrategy();
        Strategy second = white.newStrategy()) {
      Game game = start;
      while (!game.isOver() && game.ply() < 60) {
        SearchContext context = SearchContext.of(game, limits).withSeed(seed);
        Strategy mover = game.toMove() == Side.BLACK ? first : second;
        game = game.play(mover.chooseMove(game.position(), context));
      }
      return game;
    }
  }

  @Test
  void aRatingGivesItsLevelOrOneBetweenTwo() {
    assertThat(Level.all())
        .allMatch(level -> Level.ofElo(level.elo()).toString().equals("level:" + level.number()));
    assertThat(Level.ofElo(1290))
        .hasToString("elo:1290")
        .isEqualTo(Level.valueOf(" ELO:1290"))
        .isStrictlyBetween(Level.of(6), Level.of(7));
    assertThat(Level.ofElo(1290).nodes()).isEqualTo(Math.round(Math.sqrt(450 * 1_700)));
    assertThat(Level.ofElo(-300)).isEqualTo(Level.WEAKEST);
  }

  @ParameterizedTest
  @ValueSource(strings = {"elo:-301", "elo:2151", "elo:", "elo:99999999999", "level:11", "1234"})
  void aLevelOffTheScaleIsRefused(String name) {
    assertThatIllegalArgumentException().isThrownBy(() -> Level.valueOf(name));
  }

  @Test
  void aLevelBetweenFourAndFiveLooksAheadOnSomeTurns() {
    SearchContext context = SearchContext.of(game("h8 i9 a1 a15 o1 o15"), Limits.none());
    List<Analysis> reports = new ArrayList<>();
    try (Strategy strategy = Strategies.named("elo:755").get()) {
      for (int seed = 0; seed < 100; seed++) {
        List<Analysis> own = new ArrayList<>();
        strategy.chooseMove(context.position(), context.withSeed(seed).withListener(own::add));
        reports.add(own.get(own.size() - 1));
      }
    }

    assertThat(reports).filteredOn(report -> report.nodes() > 0).hasSizeBetween(35, 65);
  }

  private static long timesPlayed(Level level, String game, String cells) {
    SearchContext context = SearchContext.of(game(game), Limits.none());
    return IntStream.range(0, 200)
        .mapToObj(seed -> move(level, context.withSeed(seed)))
        .filter(Notation.parseMoves(cells)::contains)
        .count();
  }

  private static List<Cell> fivePoints(Position position, Side side) {
    return position.board().emptyCells().stream()
        .filter(cell -> position.rules().winsAt(position.board(), cell, side))
        .toList();
  }

  @Test
  void levelsHaveNumbersAndNames() {
    assertThat(Level.all())
        .extracting(Level::number)
        .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    assertThat(List.of(Level.EASY, Level.MEDIUM, Level.HARD)).isSorted().doesNotHaveDuplicates();
    assertThat(Strategies.names()).contains("level:1", "level:10", "easy", "medium", "hard");
    for (int number : new int[] {0, 11}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Level.of(number))
          .withMessage("levels run from 1 to 10, not " + number);
    }
  }

  @ParameterizedTest
  @MethodSource("dev.gomoku.ai.Level#all")
  void makesAFiveOrElseBlocksOneUnderAnyRules(Level level) {
    Random random = new Random(1);
    int wins = 0;
    int blocks = 0;
    for (int i = 0; i < 60; i++) {
      Rules rules = RandomPositions.rules(random);
      Position position = RandomPositions.position(rules, new BoardSize(11, 9), random);
      Move move = move(level, SearchContext.of(position, QUICK).withSeed(i));
      Position after = position.play(move);
      List<Cell> threats = fivePoints(position, position.toMove().opponent());
      if (!fivePoints(position, position.toMove()).isEmpty()) {
        assertThat(after.isOver()).as("%s in\n%s", move, position).isTrue();
        wins++;
      } else if (threats.size() == 1 && position.isLegal(threats.get(0))) {
        assertThat(fivePoints(after, after.toMove())).as("%s in\n%s", move, position).isEmpty();
        blocks++;
      }
    }
    assertThat(List.of(wins, blocks)).doesNotContain(0);
  }

  @ParameterizedTest
  @MethodSource("dev.gomoku.ai.Level#all")
  void avoidsExcludedCellsAndAnswersWhenStopped(Level level) {
    SearchContext context = SearchContext.of(game("h8 h9 i8 i9 j8 j9 k8 k9"), Limits.none());
    assertThat(move(level, context.withExcluded(Set.of(Cell.parse("g8"))))).hasToString("l8");
    assertThat(move(level, context.withStop(() -> true)).toString()).isIn("g8", "l8");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> move(level, context.withGame(context.game().play("g8"))))
        .withMessageContaining("the game is over");
  }

  @ParameterizedTest
  @MethodSource("dev.gomoku.ai.Level#all")
  void aSeedRepeatsItsGameAndOtherSeedsVaryIt(Level level) {
    List<Game> games =
        IntStream.of(1, 2, 3, 4, 1)
            .mapToObj(seed -> play(level, level, game("h8"), QUICK, seed))
            .toList();
    assertThat(games.get(4)).isEqualTo(games.get(0));
    assertThat(games.subList(0, 4)).doesNotHaveDuplicates();
  }

  @Test
  void spareTimeChangesNothingAndATighterLimitHolds() {
    List<Long> nodes = new ArrayList<>();
    for (Limits limits :
        List.of(Limits.none(), Limits.time(Duration.ofHours(1)), Limits.nodes(1 << 30), QUICK)) {
      List<Analysis> reports = new ArrayList<>();
      move(Level.HARD, SearchContext.of(game("h8 i9 j7"), limits).withListener(reports::add));
      nodes.add(reports.get(reports.size() - 1).nodes());
    }
    assertThat(nodes).containsExactly(nodes.get(0), nodes.get(0), nodes.get(0), 300L);
    assertThat(nodes.get(0)).isGreaterThan(300);

    List<Analysis> reports = new ArrayList<>();
    SearchContext stopped = SearchContext.of(game("h8 i9 j7"), Limits.none()).withStop(() -> true);
    move(Level.of(10), stopped.withListener(reports::add));
    assertThat(reports).extracting(Analysis::nodes).containsOnly(0L);
  }

  @Test
  void aWeakLevelOverlooksASplitThreeAndADistantOneMoreOften() {
    long plain = timesPlayed(Level.EASY, "black:c3,d3 white:l12 turn:white moves:m13 e3", "b3 f3");
    long split =
        timesPlayed(Level.EASY, "black:c3,d3 white:l12 turn:white moves:m13 f3", "b3 e3 g3");
    long distant =
        timesPlayed(Level.EASY, "black:c3,d3,e3 white:l12 turn:white moves:m13 m10", "b3 f3");
    assertThat(plain).isBetween(100L, 195L);
    assertThat(split).isBetween(20L, plain - 20);
    assertThat(distant).isBetween(20L, plain - 20);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void staysNearTheStonesAndOutOfTheCorners(int number) {
    Level level = Level.of(number);
    for (int seed = 0; seed < 12; seed++) {
      Game game = play(level, level, game(seed % 2 == 0 ? "h8" : "b2"), Limits.none(), seed);
      for (int ply = 1; ply < game.ply(); ply++) {
        Cell cell = (Cell) game.moves().get(ply);
        assertThat(game.moves().subList(0, ply))
            .as("a stone near %s in %s", cell, game)
            .anyMatch(stone -> Attention.distance((Cell) stone, cell) <= 2);
        if (cell.x() % 14 == 0 && cell.y() % 14 == 0) {
          BoardView board = BoardView.of(game.atPly(ply).position());
          assertThat(Side.values())
              .as("a reason for %s in %s", cell, game)
              .anyMatch(side -> board.threatAt(cell, side).isAtLeast(Threat.FOUR));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void losesMostGamesToTheLevelTwoAbove(int number) {
    int losses = 0;
    for (int seed = 0; seed < 20; seed++) {
      Game game = play(Level.of(number), Level.of(number + 2), game("h8 i9"), Limits.none(), seed);
      losses += game.outcome().flatMap(Outcome::winner).orElse(null) == Side.WHITE ? 1 : 0;
    }
    assertThat(losses).isGreaterThan(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 5, 7})
  void getsThroughEveryOpeningProtocol(int number) {
    for (OpeningProtocol protocol : OpeningProtocol.values()) {
      try (Strategy strategy = Level.of(number).newStrategy()) {
        Opening opening = protocol.start(Rules.renju());
        for (int turn = 0; turn < 30 && !opening.isFinished(); turn++) {
          SearchContext context = SearchContext.of(opening.game(), Limits.none());
          opening = opening.apply(strategy.chooseOpening(opening, context));
        }
        assertThat(opening.isFinished()).as("%s", protocol).isTrue();
      }
    }
  }
}
