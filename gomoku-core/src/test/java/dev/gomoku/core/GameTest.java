package dev.gomoku.core;

import static dev.gomoku.core.SampleBoards.H8;
import static dev.gomoku.core.SampleBoards.cells;
import static dev.gomoku.core.SampleBoards.game;
import static dev.gomoku.core.Side.BLACK;
import static dev.gomoku.core.Side.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameTest {
  private static final Game OPENED = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");

  @Test
  void noMoveFollowsAFive() {
    Game won = game(Rules.freestyle(), "d8 d10 e8 e10 f8 f10 g8 g10 h8");
    Outcome outcome = won.outcome().orElseThrow();

    assertThat(outcome.winner()).contains(BLACK);
    assertThat(outcome.reason()).isEqualTo(Outcome.Reason.RUN);
    assertThat(outcome).hasToString("Black wins with d8 e8 f8 g8 h8");
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> won.play("h10"))
        .withMessage("cannot play h10 as move 10: the game is over");
    assertThatIllegalStateException().isThrownBy(() -> won.resign(WHITE));
    assertThatIllegalStateException().isThrownBy(won::agreeDraw);
  }

  @Test
  void twoRunsJoinedIntoSix() {
    String moves = "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1";
    assertThat(game(Rules.freestyle(), moves + " f8").outcome().map(Outcome::cells))
        .contains(cells("c8 d8 e8 f8 g8 h8"));
    assertThat(game(Rules.standard(), moves + " f8").isOver()).isFalse();
    assertThat(game(Rules.renju(), moves).refusal(Cell.parse("f8"))).contains(Refusal.OVERLINE);
  }

  @Test
  void aFullBoardIsADrawAtMove225() {
    List<Cell> black = new ArrayList<>();
    List<Cell> white = new ArrayList<>();
    BoardSize.DEFAULT
        .cells()
        .forEach(cell -> ((cell.x() / 2 + cell.y()) % 2 == 0 ? black : white).add(cell));
    Game game = Game.start(Rules.freestyle());
    while (!game.isOver()) {
      game = game.play((game.toMove() == BLACK ? black : white).get(game.ply() / 2));
    }
    assertThat(game.ply()).isEqualTo(225);
    assertThat(game.outcome().orElseThrow()).hasToString("Draw: the board is full");
    assertThat(game.outcome().flatMap(Outcome::winner)).isEmpty();
  }

  @Test
  void stonesTakenBackDoNotCount() {
    Game game = game(Rules.freestyle(), "h8 a1 i8 c1 j8 e1 k8 g1").undo().undo().play("a15 g1 l8");
    Game replay = game(Rules.freestyle(), "h8 a1 i8 c1 j8 e1 a15 g1 l8");
    assertThat(game.outcome()).isEmpty();
    assertThat(game.position()).isEqualTo(replay.position());
    assertThat(game).isEqualTo(replay).hasSameHashCodeAs(replay);
  }

  @Test
  void onlyTwoPassesInARowAreADraw() {
    assertThat(OPENED.play("pass o15 pass").isOver()).isFalse();
    Game drawn = OPENED.pass().pass();
    assertThat(drawn.outcome().orElseThrow()).hasToString("Draw: both sides passed");
    assertThat(drawn.refusal(Cell.of(5, 5))).contains(Refusal.GAME_OVER);
    assertThat(drawn.board()).isEqualTo(OPENED.board());
  }

  @Test
  void aRefereeTurnsAFoulIntoALoss() {
    Game lost = OPENED.playRefereed(H8);
    assertThat(lost.outcome().orElseThrow()).hasToString("White wins by the opponent's foul at h8");
    assertThat(lost.position()).isEqualTo(OPENED.position());
    assertThat(OPENED.playRefereed(Cell.of(5, 5))).isEqualTo(OPENED.play("f6"));
    assertThat(OPENED.playRefereed(Pass.PASS)).isEqualTo(OPENED.pass());
    assertThatExceptionOfType(IllegalMoveException.class)
        .isThrownBy(() -> OPENED.playRefereed(Cell.of(0, 0)));
  }

  @Test
  void onlyALosingFoulIsNamedAndWrittenDown() {
    Game lost = OPENED.playRefereed(H8);
    assertThat(lost.foul()).contains(Foul.DOUBLE_THREE);
    assertThat(lost.refereedMoves()).hasSize(9).endsWith(H8);
    for (Game other : List.of(OPENED, OPENED.resign(BLACK))) {
      assertThat(other.foul()).isEmpty();
      assertThat(other.refereedMoves()).hasSize(8).isEqualTo(OPENED.moves());
    }
  }

  @Test
  void coordinatesMayLieOffTheBoard() {
    Cell taken = Cell.parse("g8");
    assertThat(OPENED.board().stoneAt(taken.x(), taken.y())).contains(BLACK);
    assertThat(OPENED.board().stoneAt(-1, 0)).isEmpty();
    assertThat(OPENED.refusal(taken.x(), taken.y())).contains(Refusal.OCCUPIED);
    assertThat(OPENED.refusal(5, 5)).isEmpty();
    assertThat(OPENED.refusal(-1, 99)).contains(Refusal.OFF_BOARD);
    assertThat(OPENED.resign(BLACK).refusal(5, 5)).contains(Refusal.GAME_OVER);
  }

  @Test
  void aDeclaredEndIsUndoneBeforeAnyMove() {
    assertThat(OPENED.resign(WHITE).outcome().orElseThrow())
        .hasToString("Black wins by resignation");
    assertThat(OPENED.agreeDraw().outcome().orElseThrow()).hasToString("Draw by agreement");
    for (Game ended : List.of(OPENED.resign(BLACK), OPENED.agreeDraw(), OPENED.playRefereed(H8))) {
      assertThat(ended.undo()).isEqualTo(OPENED).isEqualTo(ended.atPly(8)).isNotEqualTo(ended);
    }
  }

  @Test
  void aNewGameHasNothingToUndo() {
    Game start = Game.start(Rules.caro(), BoardSize.square(9));
    assertThat(start.rules()).isEqualTo(Rules.caro());
    assertThat(start.lastMove()).isEmpty();
    assertThat(List.of(start, start.agreeDraw(), start.pass()))
        .map(Game::canUndo)
        .containsExactly(false, true, true);
    assertThatIllegalStateException().isThrownBy(start::undo);
  }

  @Test
  void goesBackToAnyPly() {
    for (int ply = 0; ply <= 8; ply++) {
      assertThat(OPENED.atPly(ply))
          .isEqualTo(Game.start(Rules.renju()).playAll(OPENED.moves().subList(0, ply)));
    }
    assertThatIllegalArgumentException().isThrownBy(() -> OPENED.atPly(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OPENED.atPly(9))
        .withMessage("the game has plies 0 to 8, not 9");
  }

  @Test
  void transformsItsSetUpMovesAndEnd() {
    Game game = game(Rules.renju(), "black:b3 d3 c2 turn:black moves:c4 pass");
    Game image = game(Rules.renju(), "black:n3 l3 m2 turn:black moves:m4 pass");
    Symmetry flip = Symmetry.FLIP_LEFT_RIGHT;
    assertThat(game.transform(flip)).isEqualTo(image);
    assertThat(game.resign(BLACK).transform(flip)).isEqualTo(image.resign(BLACK));
    assertThat(game.playRefereed(Cell.parse("c3")).transform(flip))
        .isEqualTo(image.playRefereed(Cell.parse("m3")));
  }

  @Test
  void equalityTakesTheOrderOfMovesAndTheRules() {
    assertThat(game(Rules.caro(), "a1 b1 c1"))
        .isNotEqualTo(game(Rules.caro(), "c1 b1 a1"))
        .isNotEqualTo(game(Rules.omok(), "a1 b1 c1"))
        .isNotEqualTo("a1 b1 c1");
    assertThat(OPENED.hashCode()).isNotEqualTo(OPENED.pass().pass().hashCode());
  }

  @Test
  void outcomesAreValues() {
    Game won = game(Rules.freestyle(), "black:a1 a2 a3 a4 a5");
    List<Outcome> outcomes =
        List.of(
                won,
                won.transform(Symmetry.ROTATE_90),
                OPENED.resign(BLACK),
                OPENED.resign(WHITE),
                OPENED.agreeDraw(),
                OPENED.pass().pass())
            .stream()
            .map(game -> game.outcome().orElseThrow())
            .toList();
    for (Outcome outcome : outcomes) {
      assertThat(outcomes).containsOnlyOnce(outcome);
    }
    assertThat(outcomes.get(0).hashCode()).isNotEqualTo(outcomes.get(1).hashCode());
    assertThat(OPENED.pass().resign(BLACK).outcome().orElseThrow())
        .isEqualTo(outcomes.get(2))
        .hasSameHashCodeAs(outcomes.get(2))
        .isNotEqualTo(won);
  }
}
