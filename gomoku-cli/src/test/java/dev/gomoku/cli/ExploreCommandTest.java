package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploreCommandTest {
  private static final String GAMES =
      """
      (;SZ[15]RU[4]PB[Ann]RE[B+];B[hh];W[hg];B[ig];W[gf];B[ih];W[ii]C[Best.])
      (;SZ[15]RU[4]RE[0];B[hh];W[hg];B[gh];W[if];B[gg];W[gi])
      (;SZ[15]RU[4]RE[W+];B[hh];W[hg];B[ig];W[gf];B[ih](;W[jh])(;W[aa]))
      (;SZ[15]RU[0]RE[W+];B[hh];W[hg];B[ig];W[gf];B[ih];W[bb])
      (;SZ[7]RU[4]RE[W+];B[dd])
      """;

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void eachRuleHasItsOwnAnswerInAnyOrderAndOrientation() throws IOException {
    String games = file("games.sgf", GAMES);

    List<JsonNode> answers =
        Run.of("explore", "--position", "h8", "h9", "i8", "g10", "i9", games, "--json").json();

    assertThat(answers)
        .map(answer -> answer.get("rule").asText() + answer.get("games"))
        .containsExactly("renju3", "freestyle1");
    assertThat(answers.get(0).get("moves").findValuesAsText("move"))
        .containsExactly("i7", "j8", "a15");
    assertThat(answers.get(0).at("/moves/0"))
        .isEqualTo(
            Run.parse(
                """
            {"move":"i7","games":2,"black":1,"draws":1,"white":0,"equivalents":["i7"],"comments":["Best."],"labels":[]}"""));
    assertThat(answers.get(0).at("/moves/2/games").asInt()).isZero();
    assertThat(answers.get(0).at("/records/1/symmetry").asText()).isEqualTo("flip-left-right");
  }

  @Test
  void aRuleChoosesAmongRecordsAndIsAssumedWhereThereIsNone() throws IOException {
    Run run =
        Run.of(
            "explore",
            file("games.sgf", GAMES),
            file("list.txt", "h8 i9\n"),
            "--rule",
            "renju",
            "--size",
            "15",
            "--position",
            "h8");

    assertThat(run.out())
        .contains(
            " 9  .  .  .  .  .  .  .  1  2  .",
            "renju, 15x15, White to move: 4 games",
            "game 1, line 1: Ann - ?, Black wins")
        .containsPattern("1  h9 +3 +1 +1 +1 +50%  =g8 =h7 =i8");
    assertThat(run.err()).contains("left out the records of freestyle on 15x15, renju on 7x7");
    assertThat(run.status()).isZero();
  }

  @Test
  void anUnknownPositionHasNoGamesAndBadMovesAreAnError() throws IOException {
    String games = file("games.sgf", GAMES);

    assertThat(Run.of("explore", games, "--position", "a1", "--json").json())
        .singleElement()
        .matches(answer -> answer.get("games").asInt() == 0 && answer.get("moves").isEmpty());
    assertThat(Run.of("explore", games, "--position", "h8h8").err())
        .contains("--position", "occupied");
    assertThat(Run.of("explore", games, "--position", "what").status()).isEqualTo(2);
    assertThat(Run.of("explore", games, "missing.sgf").status()).isEqualTo(1);
  }

  @Test
  void aNoticeOfManyFilesIsSaidOnceInEveryCommand() throws IOException {
    List<String> files = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      files.add(file(i + ".sgf", "(;SZ[15];B[hh];W[hh])"));
    }
    for (String command : List.of("explore", "judge")) {
      List<String> lines =
          Run.of(Stream.concat(Stream.of(command), files.stream()).toArray(String[]::new))
              .err()
              .lines()
              .toList();

      assertThat(lines).hasSize(4);
      assertThat(lines.get(0)).contains("0.sgf", "assumed the rule freestyle");
      assertThat(lines.get(1)).contains("0.sgf", "is illegal");
      assertThat(lines.subList(2, 4))
          .allMatch(line -> line.matches(".*1\\.sgf.* and 28 more games.*"));
    }
  }

  @Test
  void aStoredMatchKnowsItsBook() throws IOException {
    String book = file("book.txt", "a1 a2 a3 a4 1/2-1/2\n");
    String[] match = {
      "match",
      "book:" + book + ",then=random",
      "random",
      "--games",
      "2",
      "--out",
      folder.resolve("run").toString()
    };
    assertThat(Run.of(match).out()).contains("random+book.txt");

    file("book.txt", "b1 b2\n");

    assertThat(Run.of(match).err()).contains("book.txt", "changed");
  }

  @Test
  void aLibraryNeedsAFile() throws IOException {
    String library = folder.resolve("a.lib").toString();

    assertThat(Run.of("convert", "h8i9", "--to", "renlib").err()).contains("needs --out");
    assertThat(Run.of("convert", "h8i9", "h8h9", "--to", "renlib", "--out", library).status())
        .isZero();
    assertThat(
            Run.of("explore", library, "--position", "h8", "--json")
                .json()
                .get(0)
                .findValuesAsText("move"))
        .containsExactly("i9", "h9");
  }

  @Test
  void aPositionIsNeverAnotherThanTheOneAskedFor() throws IOException {
    String games = file("games.txt", "c3 l7 f9 a1\n");
    String link = "https://www.playok.com/p/?g=gm+";

    Run cutShort = Run.of("explore", games, "--position", link + "c3l7f9h8g6#3");
    assertThat(cutShort.out()).contains("White to move: 1 game", "; 1 without a result");
    assertThat(cutShort.err()).contains("--position: warning: the link shows");
    assertThat(Run.of("explore", games, "--position", link + "c3c3").err()).contains("occupied");
    assertThat(
            Run.of("explore", games, "--rule", "renju", "--position", "h8a1i8a3j9a5j10a7j8").err())
        .contains("ends with a foul");
  }

  @Test
  void recordsThatCountAsNoGameAreNamed() throws IOException {
    String open = "(;SZ[15]RU[4];B[hh](;W[hg])(;W[ig]))\n";

    assertThat(Run.of("explore", file("games.sgf", GAMES + open + open)).err())
        .contains("game 6, line 6 and 1 more record: counted as no game");
    assertThat(Run.of("explore", file("one.sgf", open)).err()).isEmpty();
  }

  @Test
  void anAssumptionIsNotClaimedForAFileThatStatesIt() throws IOException {
    assertThat(Run.of("judge", file("a.txt", "h8 i9\n"), file("b.sgf", "(;SZ[9];B[aa])")).err())
        .contains("assumed the size", "some of what was assumed for");
  }
}
