package dev.gomoku.demo.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplorerTest extends ControllerRig {
  private static final String LIBRARY =
      "(;GM[4]SZ[15];B[hh](;W[hg];B[ig];W[gf];B[ih]C[Even.](;W[ii])(;W[jh]))(;W[ig]))";

  @TempDir Path folder;

  private Explorer indexed(Path file, int game) throws Exception {
    open(file, game);
    ui.runUntil(() -> !controller.explorer().isIndexing());
    return controller.explorer();
  }

  private Path library() throws IOException {
    Path file = folder.resolve("study.lib");
    Records.writeLibrary(Records.parse(LIBRARY), file);
    return file;
  }

  private static Game game(String moves) {
    return Game.start(Rules.freestyle()).play(moves);
  }

  @Test
  void aMirrorImageGoesToTheLibrarysOwnLineAndAddsNothing() throws Exception {
    Explorer explorer = indexed(library(), 1);

    play("h8 h7");
    assertThat(moves()).isEqualTo("h8 h9");
    assertThat(events).last().isEqualTo(new Event.Transposed(Symmetry.ROTATE_180));

    assertThat(explorer.goTo(game("h8 h9 g8 i10 g9"))).isTrue();
    assertThat(moves()).isEqualTo("h8 h9 i9 g10 i8");
    assertThat(events).last().isEqualTo(new Event.Transposed(Symmetry.FLIP_LEFT_RIGHT));
    assertThat(controller.session().record()).isEqualTo(Records.parse(LIBRARY));
    assertThat(explorer.goTo(Game.start(Rules.renju()).play("h8"))).isFalse();
  }

  @Test
  void theIndexFollowsEditsWhichAreSavedInTheLibrary() throws Exception {
    Explorer explorer = indexed(library(), 1);
    explorer.goTo(game("h8 h9 i8 g10"));
    assertThat(controller.isSaved()).isTrue();
    controller.tree().comment("Another way.");
    ui.runUntil(() -> explorer.here().orElseThrow().isFound());

    play("i9");
    assertThat(controller.cursor().node().comment()).contains("Even.");
    save();
    assertThat(Files.readAllBytes(folder.resolve("study.lib"))).startsWith(0xFF, 'R');
    assertThat(Records.read(folder.resolve("study.lib"))).isEqualTo(controller.session().record());

    // The old index still has the position, and the tree no longer does.
    controller.tree().delete();
    explorer.goTo(game("h8 h9 i8 g10 i9"));
    assertThat(moves()).isEqualTo("h8 h9 i8 g10 i9");
    assertThat(controller.isSaved()).isFalse();
  }

  @Test
  void aLibrarysOtherLinesGiveTheirNotes() throws Exception {
    String twice = LIBRARY.replace("(;W[ig]))", "(;W[hg];B[ih];W[gf];B[ig]))");
    Explorer explorer = indexed(Files.writeString(folder.resolve("a.sgf"), twice), 1);
    play("h8 h9 i9 g10 i8");

    assertThat(explorer.otherLines()).hasToString("[h8 h9 i8 g10 i9]");
    assertThat(explorer.figures()).isEmpty();
  }

  @Test
  void aCollectionsMovesCanBeFollowedWithoutLeavingWorkToSave() throws Exception {
    Path file =
        Files.writeString(folder.resolve("games.txt"), "h8 h9 1-0\nh8 i9 j10 0-1\nh8 g7 f6 1-0\n");
    Explorer explorer = indexed(file, 1);
    controller.replay().seek(1);
    assertThat(explorer.figures().orElseThrow()).hasToString("[i9 (2), h9 (1)]");

    play("g9");
    assertThat(explorer.figures().orElseThrow()).hasToString("[f10 (2)]");
    assertThat(controller.isSaved()).isTrue();
    assertThat(controller.document().place().game()).isOne();
    play("a1");
    assertThat(controller.isSaved()).isFalse();

    start(HUMAN, HUMAN);
    assertThat(explorer.here()).isEmpty();
    assertThat(explorer.goTo(game("h8"))).isFalse();
  }

  @Test
  void aPastedGameThatIsOverLeavesTheLibraryOpen() throws Exception {
    Explorer explorer = indexed(library(), 1);
    String won = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

    assertThat(explorer.goTo(Records.parse(won))).isTrue();
    assertThat(moves()).isEqualTo(won);
    assertThat(controller.document().place().name()).isEqualTo("study.lib");
    assertThat(explorer.goTo(Records.parse("(;SZ[15];B[hh]C[A note.])"))).isFalse();
  }
}
