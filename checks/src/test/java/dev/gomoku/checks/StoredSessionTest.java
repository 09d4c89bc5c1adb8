package dev.gomoku.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.core.records.Records;
import dev.gomoku.demo.play.GamePlace;
import dev.gomoku.demo.play.Participant;
import dev.gomoku.demo.play.Recovered;
import dev.gomoku.demo.play.RecoveryStore;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.StoredSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the desktop game stored for a restart in each release still comes back. */
class StoredSessionTest {
  @TempDir Path folder;

  /** Loads a copy, which looks for the user's files in the test's folder. */
  private Recovered load(String release, String name) throws IOException {
    Path from = Project.STORED.resolveSibling(release).resolve(name);
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, folder.resolve(from.relativize(file).toString()));
      }
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(any -> any.endsWith("session.properties")).toList()) {
        Files.writeString(
            file, Files.readString(file).replace("file\\:///games/", folder.toUri().toString()));
      }
    }
    List<RecoveryStore.Orphan> orphans =
        RecoveryStore.orphans(folder, file -> fail("%s cannot be read", file));
    assertThat(orphans).hasSize(1);
    orphans.get(0).store().close();
    assertThat(orphans.get(0).recovered().stored().isSaved()).isFalse();
    return orphans.get(0).recovered();
  }

  @Test
  void aGameInWhichTheEngineHasTakenBlack() throws IOException {
    Session session = load("0.2", "demo-game").stored().session();

    assertThat(session.game()).hasToString("h8 h9 k10");
    assertThat(session.setup().protocol()).isEqualTo(OpeningProtocol.SWAP2);
    assertThat(session.player(Side.BLACK)).isEqualTo(Participant.ENGINE);
    assertThat(session.isHumanTurn()).isTrue();
    assertThat(session.live().timeLeft(Seat.SECOND).orElseThrow()).hasMillis(172_622);
  }

  @Test
  void aGameOfACollectionWithEveryKindOfEdit() throws IOException {
    StoredSession stored = load("0.3", "demo-collection").stored();

    assertThat(stored.session().record())
        .isEqualTo(Records.parse("(;GM[4]SZ[15]RU[4]PB[Ada];B[hh]C[One; two.](;W[gg])(;W[hi]))"));
    assertThat(stored.movesShown()).isEqualTo(1);
    assertThat(stored.document().place())
        .extracting(GamePlace::name, GamePlace::game)
        .containsExactly("club.sgf", 2);
  }

  @Test
  void theEditsOfALibraryThatStaysInItsOwnFile() throws IOException {
    String library = "(;GM[4]SZ[15];B[hh]" + "(;W[ii])".repeat(10_000) + ")";
    Files.writeString(folder.resolve("library.sgf"), library);
    Recovered back = load("0.3", "demo-library");
    MoveNode first = back.stored().session().record().root().children().get(0);

    assertThat(back.source()).isEqualTo(Recovered.Source.SAME);
    assertThat(first.comment()).contains("The centre.");
    assertThat(first.children()).hasSize(10_000);
  }

  @Test
  void anOpenedTreeWithItsEdits() throws IOException {
    Session session = load("0.2", "demo-study").stored().session();
    RecordCursor tip = session.study().tip();

    assertThat(session.isBrowsing()).isTrue();
    assertThat(tip.node().comment()).contains("A third way; see A.");
    assertThat(tip.atMove(1).node().labels()).containsEntry(Cell.parse("i7"), "A");
    assertThat(tip.atMove(1).branches())
        .map(RecordCursor::toString)
        .containsExactly("h8 i7", "h8 h7", "h8 g9");
  }
}
