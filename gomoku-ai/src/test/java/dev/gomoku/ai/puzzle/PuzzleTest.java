package dev.gomoku.ai.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.puzzle.PuzzleAttempt.Status;
import dev.gomoku.ai.solver.Solution;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Cell;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.Records;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A puzzle's forms, and what an attempt answers. */
class PuzzleTest {
  private static final String TEXT =
      "gomoku-puzzle 1;rule freestyle;size 15x15;position black:d8,e9,f8,g7,g8,g9,h6,h8"
          + " white:d10,e8,g6,i5,i8,i9,j6,j7 turn:black;solution g11 g10 f10 c7 h12;goal win;moves 3;"
          + "themes fours four-three;rating 240";
  private static final Puzzle WIN = Puzzle.parse(TEXT);
  private static final Puzzle DEFENCE =
      Puzzle.parse(
          "gomoku-puzzle 1;rule freestyle;size 15;position black:g8,h8,h10,i7,i8,i9,j10"
              + " white:f8,g7,g9,h9,j8,j9 turn:white;solution i10;goal defend;moves 3;themes;rating 240");

  private static PuzzleAttempt play(Puzzle puzzle, String... moves) {
    PuzzleAttempt attempt = puzzle.start();
    for (String move : moves) {
      attempt = attempt.play(Cell.parse(move));
    }
    return attempt;
  }

  @Test
  void itSurvivesTextAndSgf() throws RecordException {
    assertThat(WIN).hasToString(TEXT);
    for (Puzzle puzzle : List.of(WIN, DEFENCE)) {
      assertThat(Puzzle.parse("\uFEFF" + puzzle + " \r\n")).isEqualTo(puzzle);
      assertThat(Puzzle.fromRecord(Records.parse(Records.toSgf(puzzle.toRecord()))))
          .contains(puzzle);
    }
    assertThat(Puzzle.fromRecord(Records.parse("h8 i9"))).isEmpty();
  }

  @Test
  void theIdIsFixedAndSharedByTwins() {
    for (Symmetry turn : Symmetry.values()) {
      assertThat(PuzzleForms.idOf(WIN.position().transform(turn))).isEqualTo("b0f6664f51b7");
    }
  }

  @Test
  void damagedTextIsRefusedWithItsCause() {
    Map.of(
            "h8 i9",
            "not a puzzle",
            TEXT.replace("puzzle 1", "puzzle 2"),
            "format '2'",
            TEXT.replace(";rating 240", ""),
            "no 'rating'",
            TEXT + ";moves 3",
            "twice",
            TEXT.replace("moves 3", "moves x"),
            "whole number",
            TEXT.replace("moves 3", "moves 4"),
            "must be 7",
            TEXT.replace("c7 h12", "c7 a1"),
            "does not end with a win",
            TEXT.replace("g11 g10", "g11 g11"),
            "g11",
            TEXT.replace("fours", "fives"),
            "'fives'")
        .forEach(
            (text, cause) ->
                assertThatIllegalArgumentException()
                    .isThrownBy(() -> Puzzle.parse(text))
                    .withMessageContaining(cause));
  }

  @Test
  void theSolutionSolvesIt() {
    PuzzleAttempt first = play(WIN, "g11");
    assertThat(first.describe(Locale.ENGLISH))
        .isEqualTo("Right. White replies g10, and you have 2 moves left.");
    assertThat(first.play(Cell.parse("f10")).play(Cell.parse("h12")))
        .hasToString("solved: g11 g10 f10 c7 h12");
    assertThat(play(DEFENCE, "i10").status()).isEqualTo(Status.SOLVED);
    assertThat(play(DEFENCE, "i10").reply()).isEmpty();
  }

  @Test
  void anotherWinInTimeIsRightAndASlowOneIsToldSo() {
    Puzzle twoEnds =
        Puzzle.parse(
            "gomoku-puzzle 1;rule freestyle;size 15;position black:f8,g8,h6,h7 white:a1 turn:black;"
                + "solution h8 i8 h9 h10 h5;goal win;moves 3;themes;rating 0");
    assertThat(twoEnds.findFlaw()).isEmpty();
    assertThat(play(twoEnds, "h8", "h5").status()).isEqualTo(Status.PLAYING);
    assertThat(play(twoEnds, "h8", "e8")).hasToString("too-slow: h8 i8 e8 d8");
    assertThat(play(WIN, "a1").status()).isEqualTo(Status.WRONG);
  }

  @Test
  void aWrongDefenceGetsTheOpponentsWin() {
    PuzzleAttempt wrong = play(DEFENCE, "a1");
    assertThat(wrong.describe(Locale.ENGLISH)).startsWith("Wrong: Black wins with ");
    Solution win =
        Solver.create()
            .solveMove(
                wrong.game().undo().position(),
                wrong.reply().get(),
                Solver.Mode.VCF,
                Limits.depth(5));
    assertThat(win.proof().orElseThrow().findFlaw()).isEmpty();
  }

  @Test
  void anIllegalMoveIsNoMistakeAndAFinishedAttemptTakesNoMore() {
    assertThatThrownBy(() -> play(WIN, "d8")).isInstanceOf(IllegalMoveException.class);
    assertThatIllegalStateException().isThrownBy(() -> play(WIN, "a1", "g11"));
  }

  @Test
  void anInterruptIsKeptAndChangesNoAnswer() {
    PuzzleAttempt calm = play(WIN, "a1");
    Thread.currentThread().interrupt();
    PuzzleAttempt interrupted = play(WIN, "a1");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(interrupted).isEqualTo(calm);
  }

  @Test
  void anUnsoundPuzzleHasAFlaw() {
    String openThree =
        "gomoku-puzzle 1;rule freestyle;size 15;themes;rating 0;position black:g8,h8,i8 white:a1 ";
    Map.of(
            openThree + "turn:black;solution j8 k8 f8;goal win;moves 2",
            "f8 wins too",
            openThree + "turn:black;solution j8 a2 a3 a4 k8;goal win;moves 3",
            "fewer moves",
            openThree + "turn:black;solution k8 a2 j8;goal win;moves 2",
            "k8 does not win in time",
            openThree + "turn:white;solution j8;goal defend;moves 2",
            "f8 defends too",
            openThree + "turn:white;solution a2;goal defend;moves 2",
            "does not hold",
            TEXT.replace("g11 g10 f10 c7 h12", "g11 a1 a2 a3 g10"),
            "not the toughest")
        .forEach(
            (text, flaw) -> assertThat(Puzzle.parse(text).findFlaw().orElse("")).contains(flaw));
    Puzzle twoDefences = Puzzle.parse(openThree + "turn:white;solution j8;goal defend;moves 2");
    assertThatIllegalStateException()
        .isThrownBy(() -> play(twoDefences, "f8"))
        .withMessageStartingWith("puzzle " + twoDefences.id() + " has a flaw, and no answer to f8");
  }
}
