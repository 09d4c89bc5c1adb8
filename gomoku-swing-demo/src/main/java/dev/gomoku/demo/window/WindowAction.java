package dev.gomoku.demo.window;

import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.util.Locale;
import java.util.Optional;
import javax.swing.KeyStroke;

/** What the menus and buttons offer, in the order of the menus, each with its shortcut. */
enum WindowAction {
  NEW_GAME("game 1", "menu N"),
  PUZZLES("game 1", "menu shift N"),
  OPEN("game 1", "menu O"),
  SAVE("game 1", "menu S"),
  SAVE_AS("game 1", "menu shift S"),
  COPY("game 2", "menu C"),
  PASTE("game 2", "menu V"),
  CHANGE_RULE("game 3", "menu U"),
  SETTINGS("game 3", "menu COMMA"),
  EXIT("game 4", "menu Q"),
  UNDO("move 1", "menu Z"),
  REDO("move 1", "menu Y"),
  HINT("move 2", "menu T"),
  PASS("move 2", "menu P"),
  RESIGN("move 2", "menu G"),
  PAUSE("move 3", "menu B"),
  PROMOTE_VARIATION("move 4", "menu UP"),
  DELETE_VARIATION("move 4", "menu K"),
  RESTORE_VARIATION("move 4", "menu shift K"),
  REPLAY("view 1", "menu R"),
  RUN_REPLAY("view 1", "F5"),
  FIRST_MOVE("view 2", "HOME"),
  PREVIOUS_MOVE("view 2", "PAGE_UP"),
  NEXT_MOVE("view 2", "PAGE_DOWN"),
  LAST_MOVE("view 2", "END"),
  NEXT_VARIATION("view 3", "menu DOWN"),
  MAIN_LINE("view 3", "menu M"),
  ANALYSIS("view 4", "menu E"),
  PLAY_OUT("view 4", "menu D"),
  FIND_GAMES("view 4", "menu shift O"),
  MOVE_NUMBERS("view 5", "menu L"),
  BLACK_FOULS("view 5", "menu F"),
  TURN_BOARD("view 6", "menu J"),
  FLIP_BOARD("view 6", "menu I"),
  UPRIGHT_BOARD("view 6", "menu 0"),
  HOW_TO_PLAY("help 1", "F1"),
  WIN_CONDITION("help 1", "F2"),
  ABOUT("help 2", "");

  /** Its menu, and the section of that menu. */
  final String section;

  private final String keys;

  WindowAction(String section, String keys) {
    this.section = section;
    this.keys = keys;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the shortcut, in which "menu" is Command on a Mac and Control elsewhere. */
  Optional<KeyStroke> shortcut() {
    boolean mac =
        Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
    return Optional.ofNullable(
        KeyStroke.getKeyStroke(keys.replace("menu", mac ? "meta" : "control")));
  }
}
