package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
  /** Black has an open four, so that no reply, on any clock, changes the result. */
  private static final String BLACK_WINS = "--start=black:h8,i8,j8,k8 turn:black";

  /** Types the words one a line; the input ends after them. */
  private static Run play(String words, String... options) {
    String[] args =
        Stream.concat(Stream.of("play", "--time=10ms"), Stream.of(options)).toArray(String[]::new);
    return Run.withInput(words.replace(' ', '\n'), args);
  }

  @Test
  void theOpponentAnswersAndTheEndOfInputEndsTheGame() {
    Run run = play("H8");

    assertThat(run.status()).isZero();
    assertThat(run.out()).containsPattern("(?s)White plays (\\w+)\\..*Moves: h8 \\1\n$");
  }

  @Test
  void theOpponentOpensWhenThePersonIsWhite() {
    assertThat(play("undo quit", "--side=white").out())
        .containsSubsequence("You are White (O)", "Black plays", "no move to take back");
  }

  @Test
  void refusalsGiveTheirReasons() {
    assertThat(play("h8 i8 p1 hallo", "--rule=renju", "--start=g8 a1 i8 c1 h7 e1 h9 g1").out())
        .containsSubsequence(
            "> That move is forbidden: it makes a double-three",
            "> That point is already taken.",
            "> That point is off the board.",
            "'hallo'",
            "Moves: g8 a1 i8 c1 h7 e1 h9 g1\n");
  }

  @Test
  void undoTakesBackTheMoveAndItsReply() {
    assertThat(play("a1 o15 undo moves undo moves").out())
        .containsPattern("(?s)Moves: a1 \\w+\n.*No moves yet");
  }

  @Test
  void aWinIsAnnouncedAndCanBeTakenBack() {
    assertThat(play("hint l8 a1 hint undo g8", BLACK_WINS).out())
        .containsPattern("Hint: [gl]8 wins at once")
        .containsSubsequence(
            "Black wins with h8 i8 j8 k8 l8. You win.",
            "> The game is over.",
            "The game is over",
            "Black wins with g8 h8 i8 j8 k8");
  }

  @Test
  void aPassLetsTheOpponentWin() {
    assertThat(play("pass", "--start=white:h8,i8,j8,k8").out()).contains("White wins", "You lose");
  }

  @Test
  void aNewGameFollowsAResignation() {
    assertThat(play("a1 resign new help moves quit h8").out())
        .containsSubsequence("White wins by resignation", "Moves: a1", "take back", "No moves yet")
        .doesNotContain("Moves: h8");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anOutsideBrainCanBeTheOpponent(@TempDir Path folder) throws IOException {
    Path brain =
        Files.writeString(
            folder.resolve("brain.sh"),
            """
            while read -r line; do
              case $line in
                START*) echo OK ;;
                DONE* | TURN*) echo 0,7 ;;
                END*) exit ;;
              esac
            done
            """);

    Run run = Run.withInput("h8\n", "play", "--time=1m", "cmd:sh '" + brain + "'");

    assertThat(run.out()).contains("White plays a8.");
  }

  @Test
  void anOpponentThatCannotStartIsOneLine() {
    Run run = play("h8", "cmd:./no-such-brain");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("no-such-brain").hasLineCount(1);
    assertThat(play("h8", "cmd:").status()).isEqualTo(2);
  }

  @Test
  void aBadStartIsBadInput() {
    Run run = play("", "--start=h8h8");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("--start", "occupied").hasLineCount(1);
  }
}
