package dev.gomoku.demo.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.core.records.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest extends ControllerRig {
  private static final String TWINS = "(;GM[4]SZ[15];B[hh](;W[ig])(;W[ig]C[twin])(;W[hg];B[gg])%s)";
  private static final String SMALL = TWINS.formatted("");
  private static final String LARGE =
      TWINS.formatted("(;W[aa]" + "(;B[bb])".repeat(SessionFile.MOST_NODES_COPIED) + ")");

  @TempDir Path config;
  @TempDir Path games;
  private final List<Path> unreadable = new ArrayList<>();

  private RecoveryStore store() throws IOException {
    RecoveryStore store = new RecoveryStore(config);
    store.save(StoredSession.of(controller));
    return store;
  }

  /** Returns what a window that starts now would get, and ends that window. */
  private List<Recovered> orphans() throws IOException {
    List<RecoveryStore.Orphan> all = RecoveryStore.orphans(config, unreadable::add);
    for (RecoveryStore.Orphan orphan : all) {
      orphan.store().close();
    }
    return all.stream().map(RecoveryStore.Orphan::recovered).toList();
  }

  private Recovered only() throws IOException {
    List<Recovered> all = orphans();
    assertThat(all).hasSize(1);
    return all.get(0);
  }

  private Session afterACrash() throws IOException {
    store().close();
    return only().stored().session();
  }

  private List<Path> stored(String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(config)) {
      return files.filter(file -> file.toString().endsWith(suffix)).toList();
    }
  }

  private Path open(String sgf) throws Exception {
    Path file = Files.writeString(games.resolve("tree.sgf"), sgf);
    open(file, 1);
    return file;
  }

  @Test
  void aGameComesBackWithItsOpponentItsClocksAndItsPast() throws IOException {
    Setup setup =
        new Setup(HUMAN, Participant.ENGINE, OpeningProtocol.SWAP2, TimeControl.parse("60s+1s"));
    start(Session.start(setup, Game.start(Rules.standard())));
    try (RecoveryStore store = store()) {
      play("h8 h9 k6 i9");
      store.save(StoredSession.of(controller));
    }
    Session back = only().stored().session();

    assertThat(back.setup()).isEqualTo(setup);
    assertThat(back.stages()).isEqualTo(controller.session().stages());
    assertThat(back.record()).isEqualTo(controller.session().record());
    assertThat(stored(".sgf")).hasSize(1);
  }

  @Test
  void aLivingWindowKeepsItsWorkAndEveryDeadOnesComesBack() throws Exception {
    open(SMALL);
    controller.tree().comment("A");
    RecoveryStore first = store();
    assertThat(orphans()).isEmpty();
    controller.tree().comment("B");
    RecoveryStore second = store();
    store().clear();
    first.close();
    second.close();

    assertThat(orphans())
        .map(back -> back.stored().session().record().root().comment().orElseThrow())
        .containsExactlyInAnyOrder("A", "B");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyKindOfEditComesBackAndNoLargeTreeIsCopied(boolean large) throws Exception {
    open(large ? LARGE : SMALL);
    controller.replay().end();
    controller.tree().changeRules(Rules.renju());
    controller.tree().switchBranch(1);
    controller.tree().switchBranch(1);
    controller.tree().delete();
    controller.replay().end();
    controller.tree().switchBranch(1);
    controller.tree().comment("one; 二\nthree");
    play("a1 b1");
    controller.tree().promote();
    controller.tree().delete();
    controller.tree().restore();

    Session back = afterACrash();
    assertThat(back.record()).isEqualTo(controller.session().record());
    assertThat(back.study().tip().path()).isEqualTo(controller.session().study().tip().path());
    assertThat(Files.size(stored(".sgf").get(0))).isLessThan(200);

    controller.restore(only().stored());
    controller.tree().restore();
    assertThat(moves()).isEqualTo("h8 h9");
    assertThat(english.title(controller)).isEqualTo("tree.sgf (not saved) – Gomoku");
    assertThat(saving().obstacle(Set.of())).isEmpty();
  }

  @Test
  void editsDuringAndAfterASaveAreCountedFromIt() throws Exception {
    open(LARGE);
    controller.replay().end();
    controller.tree().delete();
    controller.tree().comment("Before");
    Saving slow = saving();
    controller.tree().comment("During");
    controller.markSaved(slow, slow.writeBack());
    play("c3");

    assertThat(afterACrash().record()).isEqualTo(controller.session().record());
    assertThat(only().source()).isEqualTo(Recovered.Source.SAME);
    assertThat(Files.size(stored(".sgf").get(0))).isLessThan(200);
    RecoveryStore.orphans(config, unreadable::add).get(0).store().clear();

    // The saved file no longer has what this puts back.
    controller.tree().restore();
    assertThat(afterACrash().record()).isEqualTo(controller.session().record());
  }

  @Test
  void thePositionThatWasBeingEditedIsShownAgain() throws Exception {
    open(SMALL);
    controller.replay().seek(1);
    controller.tree().comment("Here");
    store().close();
    controller.restore(only().stored());

    assertThat(controller.cursor().node().comment()).contains("Here");
  }

  @Test
  void aSmallGameComesBackWholeWithoutItsFile() throws Exception {
    Path file = open(SMALL);
    controller.tree().comment("Mine");
    Files.delete(file);

    assertThat(afterACrash().record()).isEqualTo(controller.session().record());
  }

  @Test
  void theEditsOfALargeTreeOutliveAChangeToItsFileAndItsLoss() throws Exception {
    Path file = open(LARGE);
    controller.replay().seek(1);
    play("h9 c3");
    controller.tree().comment("Mine");
    store().close();

    Files.writeString(file, LARGE.replace(";B[hh]", ";B[hh](;W[oo];B[nn])"));
    Recovered changed = only();
    RecordCursor tip = changed.stored().session().study().tip();
    assertThat(changed.source()).isEqualTo(Recovered.Source.CHANGED);
    assertThat(tip).hasToString("h8 h9 c3");
    assertThat(tip.node().comment()).contains("Mine");
    assertThat(tip.atMove(1).branches()).hasSize(5);

    Files.delete(file);
    Recovered lost = only();
    assertThat(lost.source()).isEqualTo(Recovered.Source.LOST);
    assertThat(lost.stored().document().place()).isNull();
    assertThat(lost.stored().session().record().root())
        .isEqualTo(Records.parse("(;GM[4]SZ[15];B[hh];W[hg];B[cm]C[Mine])").root());
  }

  @ParameterizedTest
  @ValueSource(strings = {"version=3", "first=11", "live=x", "edits=1", "tree=x", "file=:"})
  void aFileThatCannotBeUsedIsKeptWithItsTree(String damage) throws IOException {
    start(HUMAN, HUMAN);
    play("h8 i9");
    store().close();
    Path properties = stored(SessionFile.NAME).get(0);
    String damaged = Files.readString(properties) + damage;
    Files.writeString(properties, damaged);

    assertThat(orphans()).isEmpty();
    assertThat(orphans()).isEmpty();
    assertThat(unreadable).hasSize(1);
    assertThat(unreadable.get(0)).hasFileName("session.properties.damaged-1").hasContent(damaged);
    assertThat(stored(".sgf")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {BLACK_WINS, "h8"})
  void aFinishedOrDiscardedGameIsStoredUntilTheExit(String moves) throws Exception {
    start(HUMAN, HUMAN);
    Autosaver autosaver = new Autosaver(new RecoveryStore(config), controller, ui, failure -> {});
    play(moves);
    ui.runUntil(() -> Files.exists(config.resolve("recovery")));

    CountDownLatch stored = new CountDownLatch(1);
    autosaver.close(moves.equals(BLACK_WINS), stored::countDown);
    stored.await();
    assertThat(config.resolve("recovery")).isEmptyDirectory();
  }
}
