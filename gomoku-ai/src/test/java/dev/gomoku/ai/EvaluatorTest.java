package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gomoku.core.Board;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** The search with a user's evaluator in it. */
class EvaluatorTest {
  private static final Position START = Game.start(Rules.renju()).play("h8 i9 f6").position();

  private static Board stonesOf(BoardView view) {
    Board board = Board.empty(view.size());
    for (Cell cell : view.size().cells()) {
      board = view.stoneAt(cell).isPresent() ? board.with(cell, view.stoneAt(cell).get()) : board;
    }
    return board;
  }

  /** Keeps a board of its own from what it is told. */
  private static final class Follower implements Evaluator {
    Board board;
    long moves;

    @Override
    public void reset(BoardView view) {
      board = stonesOf(view);
    }

    @Override
    public void make(BoardView view, Cell cell, Side side) {
      board = board.with(cell, side);
      moves++;
    }

    @Override
    public void undo(BoardView view, Cell cell, Side side) {
      assertThat(board.stoneAt(cell)).contains(side);
      board = board.without(cell);
    }

    @Override
    public int evaluate(BoardView view) {
      assertThat(board).isEqualTo(stonesOf(view));
      return view.staticScore();
    }
  }

  @Test
  void hearsOfEveryMakeAndUndo() {
    Follower follower = new Follower();
    try (Engine engine = Engine.builder().evaluator(() -> follower).build()) {
      assertThat(engine.analyze(START, Limits.nodes(3000)).nodes()).isEqualTo(follower.moves);
      assertThat(follower.board).isEqualTo(START.board());
    }
  }

  @Test
  void decidesTheMoveAndCannotFakeAWin() {
    Cell wanted = Cell.parse("k11");
    Evaluator wantsOneCell =
        view ->
            view.stoneAt(wanted)
                .map(side -> side == view.toMove() ? Integer.MAX_VALUE : Integer.MIN_VALUE)
                .orElse(0);
    try (Engine engine = Engine.builder().evaluator(() -> wantsOneCell).build()) {
      Analysis analysis = engine.analyze(START, Limits.depth(1));
      assertThat(analysis.move()).isEqualTo(wanted);
      assertThat(analysis.score().isWin()).isFalse();
    }
  }

  @Test
  void isNotCalledAgainOnceAStopIsRequested() {
    int[] calls = {0};
    try (Engine engine = Engine.builder().evaluator(() -> view -> ++calls[0]).build()) {
      engine.analyze(SearchContext.of(START, Limits.none()).withStop(() -> calls[0] >= 100));
    }
    assertThat(calls[0]).isEqualTo(100);
  }

  @Test
  void theEngineOutlivesAnEvaluatorThatThrows() {
    AtomicBoolean fail = new AtomicBoolean();
    int[] calls = {0};
    Evaluator flaky =
        view -> {
          if (fail.get() && ++calls[0] == 30_000) {
            throw new IllegalStateException("flaky");
          }
          return view.staticScore();
        };
    try (Engine engine = Engine.builder().evaluator(() -> flaky).build()) {
      String expected = engine.analyze(START, Limits.nodes(100_000)).toString();
      fail.set(true);
      assertThatIllegalStateException().isThrownBy(() -> engine.analyze(START, Limits.none()));
      assertThat(engine.analyze(START, Limits.nodes(100_000))).hasToString(expected);
    }
  }
}
