package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gomoku.ai.engine.threat.PlainSearch;
import dev.gomoku.ai.engine.threat.RandomPositions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SearchBoardTest {
  private static SearchBoard after(Rules rules, String moves) {
    return SearchBoard.of(Game.start(rules).play(moves).position());
  }

  private static List<Cell> listed(SearchBoard board, ToIntFunction<int[]> lister) {
    int[] cells = new int[board.size().area()];
    int count = lister.applyAsInt(cells);
    return Arrays.stream(cells, 0, count).mapToObj(board::cellAt).toList();
  }

  private static float[] priors(SearchBoard board) {
    int[] cells = new int[board.size().area()];
    float[] priors = new float[board.candidates(cells)];
    board.policy(cells, priors.length, priors);
    return priors;
  }

  /** Makes, passes or takes back, on both. */
  private static Game step(Game game, SearchBoard board, Random random) {
    if (game.ply() > 0 && (game.isOver() || random.nextInt(4) == 0)) {
      board.undoTo(Math.max(0, game.ply() - 1 - random.nextInt(2)));
      return game.atPly(board.ply());
    }
    List<Cell> cells = listed(board, random.nextBoolean() ? board::candidates : board::legalCells);
    if (board.canPass() && (cells.isEmpty() || random.nextInt(6) == 0)) {
      board.pass();
      return game.pass();
    }
    Cell cell = cells.get(random.nextInt(cells.size()));
    board.make(board.numberOf(cell));
    return game.play(cell);
  }

  @Property(tries = 150, seed = "1")
  void followsTheRules(@ForAll long seed) {
    Random random = new Random(seed);
    BoardSize size = new BoardSize(3 + random.nextInt(10), 3 + random.nextInt(10));
    Game game = Game.from(RandomPositions.position(RandomPositions.rules(random), size, random));
    SearchBoard board = SearchBoard.of(game.position(), Weights.none());
    for (int steps = 0; steps < 30; steps++) {
      game = step(game, board, random);
      List<Cell> legal = game.isOver() ? List.of() : game.position().legalCells();

      assertThat(board.toGame()).isEqualTo(game);
      assertThat(board.toMove()).isEqualTo(game.toMove());
      assertThat(board.isOver()).isEqualTo(game.isOver());
      assertThat(board.winner()).isEqualTo(game.outcome().flatMap(Outcome::winner));
      assertThat(board.canPass()).isEqualTo(game.refusal(Pass.PASS).isEmpty());
      assertThat(listed(board, board::legalCells).stream().sorted().toList()).isEqualTo(legal);
      List<Cell> candidates = listed(board, board::candidates);
      assertThat(legal.containsAll(candidates) && candidates.isEmpty() == legal.isEmpty()).isTrue();
    }
  }

  @Property(tries = 40, seed = "2")
  void anyWayToAPositionGivesWhatASetUpGives(@ForAll long seed) {
    Random random = new Random(seed);
    Rules rules = Rules.presets().get(random.nextInt(Rules.presets().size()));
    Game game = Game.start(rules, new BoardSize(9 + random.nextInt(12), 15)).play("e5 f6 e7");
    game = Game.from(game.position());
    SearchBoard board = SearchBoard.of(game.position());
    SearchBoard fresh = SearchBoard.of(game.position());
    for (int steps = 0; steps < 60; steps++) {
      game = step(game, board, random);
      if (!game.isOver() && random.nextInt(3) == 0) {
        fresh.reset(game.position());
        BoardView view = BoardView.of(game.position());
        Cell cell = listed(board, board::candidates).get(0);

        assertThat(board.hash()).isEqualTo(fresh.hash());
        assertThat(board.score()).isEqualTo(fresh.score());
        assertThat(listed(board, board::candidates)).isEqualTo(listed(fresh, fresh::candidates));
        assertThat(board.threatAt(board.numberOf(cell), Side.WHITE))
            .isEqualTo(view.threatAt(cell, Side.WHITE));
        float[] priors = priors(board);
        assertThat(IntStream.range(0, priors.length).mapToDouble(i -> priors[i]).sum())
            .isCloseTo(1, within(1e-4));
      }
    }
  }

  @Property(tries = 150, seed = "3")
  void aChanceOfOneOrZeroIsCertain(@ForAll long seed) {
    Random random = new Random(seed);
    Rules rules =
        Rules.builder().runLength(3 + random.nextInt(2)).blockedEnds(random.nextBoolean()).build();
    SearchBoard board = SearchBoard.of(Position.start(rules, new BoardSize(4, 3)));
    for (int plies = 3 + random.nextInt(5); plies > 0 && !board.isOver(); plies--) {
      board.makeRandom(random);
    }
    Position position = board.toGame().position();
    if (board.isOver()) {
      assertThat(board.winChance()).isZero();
    } else if (board.winChance() == 1) {
      assertThat(new PlainSearch(rules).winsWithin(position, 9)).isTrue();
    } else if (board.winChance() == 0) {
      assertThat(new PlainSearch(rules).losesWithin(position, 10)).isTrue();
    }
  }

  @Test
  void thePolicyAndTheValueAreTheNetworks() {
    SearchBoard board = after(Rules.freestyle(), "h8 a1 i9 o1");
    float[] priors = priors(board);
    int likeliest =
        IntStream.range(0, priors.length)
            .reduce((a, b) -> priors[b] > priors[a] ? b : a)
            .orElseThrow();
    Cell cell = listed(board, board::candidates).get(likeliest);

    assertThat(board.winChance()).isStrictlyBetween(0.9, 1.0);
    assertThat(Math.hypot(cell.x() - 7.5, cell.y() - 7.5)).isLessThan(3);
    assertThat(SearchBoard.of(board.toGame().position(), Weights.none()).score())
        .isNotEqualTo(board.score());
  }

  @Test
  void candidatesAnswerThreatsAndTakeWins() {
    SearchBoard empty = SearchBoard.of(Position.start(Rules.renju()));
    SearchBoard three = after(Rules.freestyle(), "h8 a1 i8 a3 j8");
    SearchBoard four = after(Rules.freestyle(), "h8 g8 i8 a3 j8 a5 k8");
    SearchBoard five = after(Rules.freestyle(), "h8 g8 i8 a3 j8 a5 k8 o1");

    assertThat(listed(empty, empty::candidates)).hasToString("[h8]");
    assertThat(listed(three, three::candidates)).hasToString("[g8, k8]");
    assertThat(listed(four, four::candidates)).hasToString("[l8]");
    assertThat(listed(five, five::candidates)).hasToString("[l8]");
    assertThat(five.winChance()).isOne();
  }

  @Test
  void aSideThatFacesAFourIsRatedAfterItsBlock() {
    SearchBoard board = after(Rules.freestyle(), "h8 g8 i8 g9 j8 i10 k8");
    int before = board.score();
    board.make(board.numberOf(Cell.parse("l8")));

    assertThat(before).isNotZero().isEqualTo(-board.score());
  }

  @Test
  void randomMovesAreLegalAndEquallyLikely() {
    Position position =
        Game.start(Rules.renju(), BoardSize.square(7)).play("c4 a1 e4 g1 d3 a7 d5 g7").position();
    SearchBoard board = SearchBoard.of(position);
    Random random = new Random(1);
    Map<Object, Integer> counts = new HashMap<>();
    for (int draw = 0; draw < 12_000; draw++) {
      board.makeRandom(random);
      counts.merge(board.toGame().lastMove().orElseThrow(), 1, Integer::sum);
      board.undo();
    }

    assertThat(board.isForbidden(board.numberOf(Cell.parse("d4")), Side.BLACK)).isTrue();
    assertThat(counts).containsOnlyKeys(position.legalCells());
    assertThat(counts.values()).allMatch(count -> Math.abs(count - 12_000 / counts.size()) < 70);
  }

  @Test
  void misuseIsRefusedAndChangesNothing() {
    SearchBoard board = after(Rules.renju(), "g8 a1 i8 o1 h7 a15 h9 o15");
    int occupied = board.numberOf(Cell.parse("g8"));
    long hash = board.hash();
    int score = board.score();

    assertRefused(() -> board.make(occupied), Refusal.OCCUPIED);
    assertRefused(() -> board.make(occupied + 1), Refusal.DOUBLE_THREE);
    assertRefused(after(Rules.renju(), "h8")::pass, Refusal.EARLY_PASS);
    assertThatIllegalStateException().isThrownBy(board::undo);
    for (Runnable misuse :
        List.<Runnable>of(
            () -> board.make(-1),
            () -> board.make(225),
            () -> board.make(1023),
            () -> board.threatAt(225, Side.BLACK),
            () -> board.numberOf(Cell.of(15, 0)),
            () -> board.undoTo(1),
            () -> board.candidates(new int[224]),
            () -> board.policy(new int[] {1, 2}, 2, new float[1]),
            () -> board.policy(new int[] {1, occupied}, 2, new float[2]),
            () -> board.policy(new int[] {1}, -1, new float[1]),
            () -> board.reset(Position.start(Rules.freestyle())))) {
      assertThatIllegalArgumentException().isThrownBy(misuse::run);
    }
    assertThat(board.hash()).isEqualTo(hash);
    assertThat(board.score()).isEqualTo(score);

    board.pass();
    board.pass();
    assertThat(board.winChance()).isEqualTo(0.5);
    assertRefused(() -> board.make(1), Refusal.GAME_OVER);
    assertThatIllegalStateException().isThrownBy(() -> board.makeRandom(new Random(1)));
  }

  private static void assertRefused(Runnable move, Refusal reason) {
    assertThatThrownBy(move::run)
        .isInstanceOfSatisfying(
            IllegalMoveException.class, e -> assertThat(e.reason()).isEqualTo(reason));
  }

  @Test
  void hasRoomForAPassBeforeEveryStone() {
    SearchBoard board = SearchBoard.of(Position.start(Rules.freestyle(), BoardSize.square(4)));
    for (int cell = 0; cell < 16; cell++) {
      board.pass();
      board.winChance();
      board.make(cell);
    }

    assertThat(board.isOver()).isTrue();
    assertThat(board.threatAt(0, Side.BLACK)).isEqualTo(Threat.NONE);
  }
}
