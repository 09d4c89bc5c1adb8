package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.cli.input.InputWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
  @TempDir Path folder;

  @Test
  void aBadLineIsNamedAndTheRestGoOn() throws IOException {
    Path file = folder.resolve("my games.txt");
    Files.writeString(file, "\uFEFF# mine\r\nh8i9\r\n\r\nh8 h8\r\nblack:a1,a2");

    Run run = Run.of("judge", "--json", file.toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json())
        .extracting(item -> item.get("sourceLine").asInt())
        .containsExactly(2, 4, 5);
    assertThat(run.json())
        .extracting(item -> item.has("error"))
        .containsExactly(false, true, false);
    assertThat(run.json().get(1).get("source").asText()).isEqualTo(file.toString());
    assertThat(run.err())
        .isEqualTo(
            "gomoku: " + file + ", line 4: cannot play h8 as move 2: the point is occupied\n");
  }

  @Test
  void readsStandardInputInItsPlace() {
    Run run = Run.withInput("b2\nc3\n", "judge", "--json", "a1", "-", "d4");

    assertThat(run.json())
        .extracting(item -> item.get("moves").get(0).asText())
        .containsExactly("a1", "b2", "c3", "d4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gmaes.txt", "games", "g1.sgf", "old/games", "my games.psq"})
  void aMistypedFileNameSaysSo(String name) {
    Run run = Run.of("judge", name);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("gomoku: " + name + ": no such file").hasLineCount(1);
  }

  @Test
  void aMistypedMoveIsNamedWithItsPlace() {
    assertThat(Run.of("judge", "h8 z9").err()).contains("z9 as move 2").doesNotContain("file");
    assertThat(Run.of("judge", "h8 i9 jj").err()).contains("'jj' at character 7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://www.gomocalc.com/#/h8i9h9",
        "gomocalc.com/#/h8i9h9",
        "h8i9h9 1/2-1/2",
        "1 H8 2 I9\n3 H9",
        "{[C5];B(H,8);W(I,9);B(H,9)}"
      })
  void pastedTextIsTheSameAsAnArgumentAndOnStandardInput(String text) {
    Run run = Run.withInput(text + "\n", "judge", "--json", text, "-");

    assertThat(run.json())
        .extracting(item -> item.get("moves").toString())
        .containsExactly("[\"h8\",\"i9\",\"h9\"]", "[\"h8\",\"i9\",\"h9\"]");
    assertThat(run.json().get(0).get("source").asText()).isEqualTo(text);
  }

  @Test
  void anArgumentGetsItsWarningsAndItsOwnErrors() {
    assertThat(Run.of("judge", "1. h8 i9 5. j10").err()).contains("warning: the number 5");
    assertThat(Run.of("judge", "https://a.example/games").err()).contains("nothing is fetched");
    assertThat(Run.of("judge", "white:p1").err()).contains("p1 is off the 15x15 board");
    assertThat(Run.of("judge", "--json", "H8,H9/A1", "turn:black").json())
        .singleElement()
        .satisfies(item -> assertThat(item.get("turn").asText()).isEqualTo("black"));
  }

  @Test
  void whatJudgePrintsCanBeReadAgain() throws IOException {
    String printed = Run.of("judge", "--rule", "renju", "g8a1i8c1h7e1h9g1").out();
    Path file = Files.writeString(folder.resolve("printed.txt"), printed);

    assertThat(Run.of("judge", "--json", printed, file.toString()).json())
        .hasSize(2)
        .allSatisfy(
            item -> assertThat(item.get("forbidden")).hasToString("{\"h8\":\"double-three\"}"));
  }

  @Test
  void aFoulThatNobodyClaimedIsAWarningInAGameWithAResult() {
    Run run = Run.of("judge", "black g8 a1 i8 c1 h7 e1 h9 g1 h8 a3");

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("warning: move 9 (h8) is illegal");
  }

  @Test
  void aContestRecordCanBeHandedInAsGb2312() {
    Path file = folder.resolve("game.txt");

    Run run =
        Run.of(
            "convert",
            "black h8 i9",
            "--to",
            "contest",
            "--to-charset",
            "GB2312",
            "--out",
            file.toString());

    assertThat(run.status()).isZero();
    assertThat(file).usingCharset("GB2312").hasContent("{[C5][][][先手胜][][];B(H,8);W(I,9)}");
    assertThat(Run.of("convert", "h8", "--to", "contest", "--to-charset", "GB2312").status())
        .isEqualTo(2);
  }

  @Test
  void anEndlessLineIsRefusedAndTheNextIsRead() {
    Run run = Run.withInput("h8".repeat(600_000) + "\ni9\n", "judge", "--json", "-");

    assertThat(run.json().get(0).get("error").asText()).contains("limit of 1,048,576 characters");
    assertThat(run.json().get(1).get("status").asText()).isEqualTo("playing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "black:h8,i9 white:h9 turn:white | black:h8,i9 white:h9 turn:white",
        "black:h8 white:h9 black:a1 | black:h8 white:h9;black:a1",
        "black: h8, i9 turn: white | black: h8, i9 turn: white",
        "white:h9 moves:h8 i9 black:a1 | white:h9 moves:h8 i9;black:a1",
        "h8i9 black:h8 games.txt white:a1 turn:black j10 | h8i9;black:h8;games.txt;white:a1 turn:black;j10",
        "h8 i9 | h8 i9"
      })
  void joinsTheWordsOfAnUnquotedSetUp(String words, String inputs) {
    assertThat(String.join(";", InputWords.join(List.of(words.split(" "))))).isEqualTo(inputs);
  }

  @Test
  void aQuotedSetUpIsWhole() {
    assertThat(InputWords.join(List.of("black:h8 turn:white", "white:a1"))).hasSize(2);
  }

  @Test
  void movesWithoutQuotesAreOneGame() {
    assertThat(Run.of("judge", "--json", "h8", "I9,", "j10", "a1b2", "c3").json())
        .extracting(game -> game.get("moves").size())
        .containsExactly(3, 2, 1);
  }
}
