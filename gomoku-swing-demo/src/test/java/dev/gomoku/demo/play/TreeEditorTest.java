package dev.gomoku.demo.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Side;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TreeEditorTest extends ControllerRig {
  private static final String TREE = "(;GM[4]SZ[15]RU[0]RE[B+R];B[hh]%s)";
  private static final String MAIN = "(;W[ig]C[Usual];B[jf])";
  private static final String OTHER = "(;W[hg];B[gg])";

  private void assertTree(String lines) throws IOException {
    assertThat(controller.session().record()).isEqualTo(Records.parse(TREE.formatted(lines)));
  }

  private void openAtMoveTwo() throws IOException {
    start(Session.open(Records.parse(TREE.formatted(MAIN + OTHER))));
    controller.replay().seek(2);
  }

  @Test
  void aVariationIsPromoted() throws IOException {
    openAtMoveTwo();
    controller.tree().switchBranch(1);
    controller.tree().promote();

    assertTree(OTHER + MAIN);
    assertThat(moves()).isEqualTo("h8 h9");
  }

  @Test
  void undoTakesADeletionBackAsIfItHadNotBeen() throws IOException {
    openAtMoveTwo();
    controller.tree().switchBranch(1);
    controller.tree().delete();
    assertTree(MAIN.replaceAll("[()]", ""));
    assertThat(moves()).isEqualTo("h8");

    controller.turns().travel(-1);
    assertThat(moves()).isEqualTo("h8 h9");
    assertThat(controller.isSaved()).isTrue();
  }

  @Test
  void deletionsAreRestoredAfterOtherEdits() throws IOException {
    openAtMoveTwo();
    controller.tree().delete();
    controller.replay().seek(2);
    controller.tree().delete();
    controller.tree().comment("Later");
    controller.tree().restore();
    controller.tree().restore();

    assertTree("C[Later]" + MAIN + OTHER);
    assertThat(controller.tree().canRestore()).isFalse();
  }

  @Test
  void aGameOfOurOwnHasTheResultOfItsMainLine() {
    start(HUMAN, HUMAN);
    play(BLACK_WINS);
    controller.tree().delete();
    assertThat(controller.session().record().result()).isEmpty();
    assertThat(controller.turns().canTravel(1)).isFalse();

    play("a1 h10");
    assertThat(controller.session().record().result().orElseThrow().winner()).contains(Side.WHITE);
    controller.tree().restore();
    assertThat(controller.session().record().result().orElseThrow().winner()).contains(Side.WHITE);
    controller.tree().promote();
    assertThat(controller.session().record().game()).hasToString(BLACK_WINS);
    assertThat(controller.session().record().result().orElseThrow().winner()).contains(Side.BLACK);
  }
}
