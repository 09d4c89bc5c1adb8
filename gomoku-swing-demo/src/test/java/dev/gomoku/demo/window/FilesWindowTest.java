package dev.gomoku.demo.window;

import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_COMMA;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_V;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.picture.Overlay;
import dev.gomoku.core.records.Records;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.settings.SettingsFile;
import dev.gomoku.swing.BoardTheme.Stones;
import dev.gomoku.swing.BoardTheme.Surface;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;

class FilesWindowTest extends OnScreen {
  @Test
  void aSavedGameOpensAgain() throws IOException {
    twoHumansAfter(Rules.renju(), "h8 i9 j10");
    user.shortcut(VK_S);
    user.chooseFile(folder.resolve("mine"));
    user.awaitText("detail", "Saved mine.sgf");
    assertThat(Records.read(folder.resolve("mine.sgf")).game()).hasToString("h8 i9 j10");

    twoHumansAfter(Rules.freestyle(), "a1");
    user.awaitFocusOn("board");
    user.shortcut(VK_S);
    user.chooseFile(folder.resolve("mine.sgf"));
    user.answer("replace", VK_ESCAPE);
    user.shortcut(VK_O);
    user.chooseFile(folder.resolve("mine.sgf"));
    user.discard();

    awaitMoves("h8 i9 j10");
    user.await(() -> controller().shown().rules(), Rules.renju());
  }

  @Test
  void aTreeIsWalkedAndAddedToAndLeavingSavesItAll() throws IOException {
    String tree = "(;GM[4]SZ[15]RU[0];B[hh]C[Centre]LB[ig:A](;W[ig];B[jf])(;W[hg])";
    Path file = Files.writeString(folder.resolve("tree.sgf"), tree + ")");
    onEventThread(() -> window.open(file));
    user.awaitText("status", "Replay: move 0 of 3");
    user.point("c3", 0);
    user.wheel(1);
    awaitMoves("h8");
    Overlay marks = User.onEventThread(((BoardCanvas) user.find("board"))::getOverlay);
    assertThat(marks.labels()).containsValue("A");
    assertThat(marks.marks()).map(mark -> mark.cell().toString()).containsExactly("i9", "h9");
    user.await(((JTextArea) user.find("comment"))::getText, "Centre");
    user.press(VK_RIGHT);
    user.press(VK_DOWN);
    awaitMoves("h8 h9");
    user.press(VK_LEFT);
    awaitMoves("h8");
    user.play("a1");
    user.click("comment");
    user.awaitFocusOn("comment");
    user.copy("Far");
    user.shortcut(VK_V);
    user.shortcut(VK_Q);
    user.awaitFocusIn("leave");
    user.press(VK_ENTER);
    user.await(() -> closed);
    assertThat(Records.read(file)).isEqualTo(Records.parse(tree + "(;W[ao]C[Far]))"));
  }

  @Test
  void aGameOfACollectionIsSavedInItsPlaceAndAnotherIsOnlyAdded() throws IOException {
    String first = "(;GM[4]SZ[15];B[aa])\r\n";
    Path file = Files.writeString(folder.resolve("two.sgf"), first + "(;GM[4]SZ[15];B[hh])\r\n");
    onEventThread(() -> window.open(file));
    user.awaitFocusOn("games-table");
    user.press(VK_DOWN);
    user.answer("games", VK_ENTER);
    user.play("i9");
    user.await(window.context().frame()::getTitle, "two.sgf, game 2 (not saved) – Gomoku");
    user.shortcut(VK_S);
    user.await(window.context().frame()::getTitle, "two.sgf, game 2 – Gomoku");
    String saved = Files.readString(file);
    assertThat(saved).startsWith(first).endsWith(";B[hh];W[ig])\r\n");

    twoHumansAfter(Rules.freestyle(), "c3");
    user.shortcut(VK_S);
    user.chooseFile(file);
    user.answer("append", VK_ENTER);
    user.await(window.context().frame()::getTitle, "two.sgf, game 3 – Gomoku");
    assertThat(file).content().startsWith(saved).endsWith(";B[cm])\r\n");
  }

  @Test
  void pastedMovesFindACollectionsGameWhichOpensTurnedToMatch() throws IOException {
    Path file = Files.writeString(folder.resolve("two.txt"), "a1 a2\nh8 h9 j10 c3\n");
    onEventThread(() -> window.open(file));
    user.answer("games", VK_ENTER);
    user.copy("h8 h9 f10");
    user.shortcut(VK_V);
    awaitMoves("h8 h9 f10");
    user.awaitText("explorer-total", "Games: 1");
    BoardCanvas board = (BoardCanvas) user.find("board");
    Object pasted = User.onEventThread(() -> board.boundsOf(Cell.parse("f10")));

    user.click("find-games");
    user.answer("games", VK_ENTER);

    user.await(window.context().frame()::getTitle, "two.txt, game 2 – Gomoku");
    awaitMoves("h8 h9 j10");
    user.await(() -> board.boundsOf(Cell.parse("j10")), pasted);
    user.shortcut(VK_I);
    user.await(board::getOrientation, Symmetry.IDENTITY);
  }

  @Test
  void filesThatFailLeaveTheGameAsItWas() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.sgf"), "no game at all");
    twoHumansAfter(Rules.freestyle(), "h8 i9");

    user.shortcut(VK_O);
    user.chooseFile(broken);
    user.answer("error", VK_ENTER);
    user.shortcut(VK_S);
    user.chooseFile(broken.resolve("inside-a-file.sgf"));
    user.answer("error", VK_ENTER);

    awaitMoves("h8 i9");
  }

  @Test
  void oneOfManyGamesIsChosenAndItsNamesStayText() throws IOException {
    String name = "<html><b>Ann";
    Path file =
        Files.writeString(
            folder.resolve("two.sgf"), "(;GM[4]SZ[15];B[aa])(;GM[4]SZ[15]PB[" + name + "];B[hh])");
    onEventThread(() -> window.open(file));
    JTable games = (JTable) user.find("games-table");
    assertThat(
            User.onEventThread(
                () ->
                    htmlOf((JComponent) games.prepareRenderer(games.getCellRenderer(1, 1), 1, 1))))
        .isNull();

    user.awaitFocusOn("games-table");
    user.press(VK_DOWN);
    user.answer("games", VK_ENTER);

    awaitMoves("h8");
    user.awaitText("black-player", name);
    assertThat(htmlOf((JComponent) user.find("black-player"))).isNull();
  }

  private static Object htmlOf(JComponent label) {
    return label.getClientProperty(BasicHTML.propertyKey);
  }

  @Test
  void moveListsArePastedAndCopied() {
    user.copy("h8 z99");
    user.shortcut(VK_V);
    user.answer("error", VK_ENTER);
    user.copy("1. H8 I9 2. j10 k11");
    user.shortcut(VK_V);
    awaitMoves("h8 i9 j10 k11");

    user.shortcut(VK_C);
    user.await(
        () -> Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor),
        "h8 i9 j10 k11");
  }

  @Test
  void settingsApplyAtOnceAndAreKeptAfterARestart() {
    user.shortcut(VK_COMMA);
    user.awaitFocusIn("settings");
    for (String option : List.of("slate", "jade", "dark")) {
      user.click(option);
      user.await(((AbstractButton) user.find(option))::isSelected);
    }
    user.click("language");
    user.awaitFocusOn("language");
    // From English to the next language.
    user.press(VK_DOWN);
    user.press(VK_ENTER);
    user.answer("settings", VK_ENTER);
    user.awaitText("status", "黑方先行");
    user.awaitFocusOn("board");
    user.shortcut(VK_Q);
    user.await(() -> closed);
    onEventThread(() -> Look.install(DemoSettings.DEFAULTS));

    openWindow();

    user.awaitText("status", "黑方先行");
    user.await(window.context().frame()::getTitle, "五子棋");
    user.await(FlatLaf::isLafDark);
    user.await(() -> window.context().preferences().get(Setting.BACKGROUND), Surface.SLATE);
    user.await(() -> window.context().preferences().get(Setting.STONES), Stones.JADE);
  }

  @Test
  void damagedSettingsAreMentionedAndDoNotStopTheGame() throws IOException {
    closeWindow();
    Files.writeString(
        new SettingsFile(folder).path(), "version=1\nlanguage=english\neffects=false\nsize=99");
    openWindow();

    JLabel detail = (JLabel) user.find("detail");
    user.await(() -> detail.getText().startsWith("Some settings could not be read"));
    user.awaitText("status", "Black moves first");
  }
}
