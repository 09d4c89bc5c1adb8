package dev.gomoku.demo.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.Rules;
import dev.gomoku.core.records.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest extends ControllerRig {
  private static final String FIRST = "(;GM[4]SZ[15]PB[Ann];B[aa])\r\n";
  private static final String SECOND = "(;GM[4]SZ[15]PB[Bo];B[hh])";
  private static final String THIRD = "\r\n(;GM[4]SZ[15]PB[Cy];B[bb])\r\n";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void openTheSecondOfThree() throws Exception {
    file = Files.writeString(folder.resolve("games.sgf"), FIRST + SECOND + THIRD);
    open(file, 2);
  }

  @Test
  void saveWritesBackOneGameAndTheTitleFollows() throws IOException {
    save();
    assertThat(file).hasContent(FIRST + SECOND + THIRD);
    for (String comment : List.of("Centre", "Still the centre")) {
      controller.tree().comment(comment);
      assertThat(english.title(controller)).isEqualTo("games.sgf, game 2 (not saved) – Gomoku");
      assertThat(saving().obstacle(Set.of())).isEmpty();
      save();
      assertThat(english.title(controller)).isEqualTo("games.sgf, game 2 – Gomoku");
      assertThat(file).content().startsWith(FIRST).endsWith(";B[hh]C[" + comment + "])" + THIRD);
    }
  }

  @Test
  void aFileThatHasChangedOrGoneIsNoticed() throws IOException {
    controller.tree().comment("Centre");

    Files.writeString(file, FIRST + SECOND);
    assertThat(saving().obstacle(Set.of())).contains(Saving.Obstacle.FILE_CHANGED);
    assertThat(saving().obstacle(Set.of(Saving.Obstacle.FILE_CHANGED))).isEmpty();

    Files.writeString(file, SECOND + THIRD);
    assertThat(saving().obstacle(Set.of(Saving.Obstacle.FILE_CHANGED)))
        .contains(Saving.Obstacle.GAME_CHANGED);

    Files.delete(file);
    assertThat(saving().obstacle(Set.of())).contains(Saving.Obstacle.GONE);
  }

  @Test
  void whatWasNotReadOrCannotBeHeldIsNotOverwrittenUnasked() throws Exception {
    open(Files.writeString(file, "(;GM[4]SZ[15]SZ[19];B[hh])"), 1);
    controller.tree().comment("Centre");
    assertThat(saving().obstacle(Set.of())).contains(Saving.Obstacle.PARTLY_READ);

    open(Files.writeString(file, "h8 i9\nh8 h9\n"), 2);
    controller.tree().comment("Centre");
    assertThatThrownBy(this::save).isInstanceOf(RecordException.class);
    assertThat(file).hasContent("h8 i9\nh8 h9\n");
    assertThat(controller.isSaved()).isFalse();
  }

  @Test
  void aSaveThatEndsLateCoversNeitherLaterEditsNorAnotherGame() throws IOException {
    controller.tree().comment("One");
    Saving slow = saving();
    controller.tree().comment("Two");
    controller.markSaved(slow, slow.writeBack());
    assertThat(controller.isSaved()).isFalse();

    slow = saving();
    start(HUMAN, HUMAN);
    play("h8");
    controller.markSaved(slow, slow.writeBack());
    assertThat(english.title(controller)).isEqualTo("Untitled (not saved) – Gomoku");
  }

  @Test
  void theFileIsKeptThroughAnotherRuleAndOtherPlayers() {
    controller.tree().changeRules(Rules.renju());
    controller.resume(Setup.of(HUMAN, COMPUTER));

    assertThat(english.title(controller)).isEqualTo("games.sgf, game 2 – Gomoku");
  }
}
