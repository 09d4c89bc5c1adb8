package dev.gomoku.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.gomoku.cli.output.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command destroys a file, and none works for a result that it cannot save. */
@DisabledOnOs(OS.WINDOWS)
class UsersFilesTest {
  private static final String WIN = "h8a1i8a3j8a5";
  private static final String MATCH = "match random random --games 2 --depth 1 ";
  private static final String USERS_GAME = "(;FF[4]GM[4]SZ[15]C[mine];B[hh];W[ii])";

  @TempDir Path folder;

  /** Runs a command in which @ stands for the folder. */
  private Run run(String command) {
    return Run.of(
        Splitter.on(' ')
            .splitToStream(command)
            .map(word -> word.replace("@", folder.toString()))
            .toArray(String[]::new));
  }

  private Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  private static void assertRefused(Run run, int status, String message) {
    assertThat(run.err()).contains(message).doesNotContain(".tmp").hasLineCount(1);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {WIN, USERS_GAME})
  void proofsReplaceNoOtherKindOfFile(String content) throws IOException {
    Path first = write("a.txt", content);
    write("b.txt", WIN);

    assertRefused(
        run("solve --proof @/a.txt @/b.txt"),
        ExitStatus.WRONG_USAGE,
        "a.txt: would be replaced, but is not a file of proofs");
    assertThat(first).hasContent(content);
  }

  @Test
  void proofsReplaceEarlierProofsUnlessTheyAreTheInput() throws IOException {
    Path proofs = write("proofs.sgf", "");
    assertThat(run("solve " + WIN + " --proof @/proofs.sgf").status()).isZero();
    assertThat(run("solve " + WIN + " " + WIN + " --proof @/proofs.sgf").status()).isZero();
    assertThat(run("solve --check @/proofs.sgf --json").json()).hasSize(2);

    Files.createSymbolicLink(folder.resolve("soft"), proofs.getFileName());
    Files.createLink(folder.resolve("hard"), proofs);
    Path relative = Path.of("").toAbsolutePath().relativize(proofs);
    for (String name : new String[] {"@/soft", "@/hard", "@/./proofs.sgf", relative.toString()}) {
      for (String words : new String[] {name + " --proof @/proofs.sgf", "@/hard --proof " + name}) {
        assertRefused(run("solve " + words), ExitStatus.WRONG_USAGE, "would replace the input");
      }
    }
  }

  @Test
  void aMatchKeepsItsOpeningsEvenIfTheyLookLikeItsReport() throws IOException {
    String ours = "(;FF[4]GM[4]CA[UTF-8]XV[1]SZ[15]RU[0]EV[Game 0];B[hh];W[ii])";
    Path openings = write("games.sgf", ours);

    assertRefused(
        run(MATCH + "--openings @/games.sgf --out @"),
        ExitStatus.WRONG_USAGE,
        "--out would replace the input " + openings);
    assertThat(folder.toFile().list()).containsExactly("games.sgf");
    assertThat(openings).hasContent(ours);
  }

  @ParameterizedTest
  @ValueSource(strings = {"games.sgf", "games.csv", "standings.csv", "result.json", "report.html"})
  void aMatchOrAMergeKeepsAFileWithAReportsName(String name) throws IOException {
    Path own = write(name, USERS_GAME);
    assertThat(run(MATCH + "--shard 1/1 --out @/part").status()).isZero();

    for (String command : new String[] {MATCH + "--out @", "merge @/part --out @"}) {
      assertRefused(run(command), ExitStatus.BAD_INPUT, own + ": would be replaced");
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(name, "part");
    assertThat(own).hasContent(USERS_GAME);
  }

  @Test
  void anEditedReportIsKept() throws IOException {
    assertThat(run(MATCH + "--out @").status()).isZero();
    String edited =
        Files.readString(folder.resolve("games.sgf")).replaceFirst(";B\\[", ";C[why?]B[");
    Path games = write("games.sgf", edited);

    assertRefused(
        run(MATCH + "--out @"),
        ExitStatus.BAD_INPUT,
        games + ": would be replaced, but has been edited");
    assertThat(games).hasContent(edited);
  }

  /** Where a file system has no locks, such a file looks just like a leftover. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        MATCH,
        "selfplay random --size 5 --games 1 ",
        "tune engine --rule run=3 --size 4 --nodes 1 --games 1 ",
        "train --rule run=4 --size 7 --nodes 100 --games 20 "
      })
  void aShardLeavesTheFileThatAnotherIsWriting(String command) throws IOException {
    Path halfWritten = write(".gomoku-" + UUID.randomUUID() + ".tmp", "half");

    assertThat(run(command + "--shard 2/2 --out @").status()).isZero();
    assertThat(halfWritten).exists();
  }

  @Test
  void aResumedMatchReplacesItsReportsAndRemovesOnlyItsOwnLeftovers() throws IOException {
    assertThat(run(MATCH + "--out @").status()).isZero();
    Path ours = write(".gomoku-" + UUID.randomUUID() + ".tmp", "half");
    Path others = write("." + UUID.randomUUID() + ".tmp", "half");

    assertThat(run(MATCH + "--out @").status()).isZero();
    assertThat(ours).doesNotExist();
    assertThat(others).exists();
  }

  @ParameterizedTest
  @ValueSource(strings = {"convert @/game --to sgf", "review @/game --nodes 50"})
  void outMayNameAnInput(String command) throws IOException {
    Path game = write("game", "h8i9");

    assertThat(run(command + " --out @/game").status()).isZero();
    assertThat(game).content().startsWith("(;FF[4]");
  }

  /** The work asked for would outlast the test. A name is too long even for the superuser. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "convert h8 --to sgf --json --out",
        "review h8i9 --time 1h --out",
        "solve h8i9 --time 1h --proof",
        "openings --count 1000000 --out",
        "match engine engine --time 1h --out",
        "train --out"
      })
  void outputThatCannotBeWrittenIsFoundFirst(String command) {
    String name = folder.resolve("x".repeat(300)).toString();

    assertRefused(run(command + " " + name), ExitStatus.BAD_INPUT, "gomoku: " + name + ": ");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMissingFolderIsCalledThat() {
    assertRefused(
        run("convert h8 --to sgf --out @/no/game.sgf"),
        ExitStatus.BAD_INPUT,
        "no/game.sgf: no such folder");
  }

  @Test
  void aNameThatJavaCouldNotDecodeIsNeverStored() {
    for (String words : new String[] {"--entrant 1:name=\uFFFD --out @", "--out @/\uFFFD"}) {
      assertRefused(
          run(MATCH + words), ExitStatus.WRONG_USAGE, "is not text in the locale's encoding");
    }
    assertThat(folder).isEmptyDirectory();

    Run judge = run("judge \uFFFD.txt h8");
    assertThat(judge.err()).contains("is not text in the locale's encoding");
    assertThat(judge.out()).contains("White to move");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "convert --to pos | " + USERS_GAME + " | pos cannot hold comments",
        "convert --to psq --json | " + USERS_GAME + " | psq cannot hold comments",
        "convert --to sgf --ply 1 | " + USERS_GAME + " | the moves after --ply 1",
        "convert --to sgf | # my notes~h8i9 | skipped '# my notes'",
        "convert --to sgf | h8i9~h8h8 | games that are left out",
        "convert --to sgf | Piskvorky 15x15, 11:11, 0~8,8,0~30,30,0~9,9,0~ | are left out",
        "convert --to sgf | (;PB[Björn];B[hh]) | assumed the encoding windows-1252",
        "review --nodes 50 | # my notes~h8i9 | skipped '# my notes'"
      })
  void anInputIsNeverReplacedByAPoorerForm(String command, String text, String loss)
      throws IOException {
    byte[] content = text.replace('~', '\n').getBytes(ISO_8859_1);
    Path game = Files.write(folder.resolve("game"), content);

    Run run = run(command + " @/game --out @/./game");

    assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(run.err().lines()).last().asString().contains("was not written", loss);
    assertThat(game).hasBinaryContent(content);
    assertThat(folder.toFile().list()).containsExactly("game");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "convert h8 --to pos",
        "convert h8 --to svg",
        "review h8 --nodes 50",
        "openings --count 1 --nodes 50"
      })
  void outReplacesItsOwnKindButNoGamesInAnotherFormat(String command) throws IOException {
    String psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n";
    Path games = write("games", psq);

    assertRefused(run(command + " --out @/games"), ExitStatus.WRONG_USAGE, "the psq games in");
    assertThat(games).hasContent(psq);
    assertThat(run(command + " --out @/new").status()).isZero();
    assertThat(run(command + " --out @/new").status()).isZero();
  }

  @Test
  void aDatabaseIsNotReplacedByItsGamesNorGamesByTheirTree() throws IOException {
    String database =
        """
        <?xml version="1.0"?><database><players><player id="1" name="Ann" birth="1990"/></players>
        <games><game id="1" black="1" white="1" bresult="1"><move>h8 i9</move></game></games></database>""";
    Path rif = write("a.rif", database);
    Path games = write("b.txt", "h8 i9 j7\nh8 i9\n");

    assertThat(run("convert @/a.rif --to sgf --out @/a.rif").err()).contains("a rif database");
    assertThat(run("convert @/b.txt --to renlib --out @/b.txt").err()).contains("was not written");
    assertThat(rif).hasContent(database);
    assertThat(games).hasContent("h8 i9 j7\nh8 i9\n");
  }
}
