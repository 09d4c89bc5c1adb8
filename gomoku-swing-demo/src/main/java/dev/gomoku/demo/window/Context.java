package dev.gomoku.demo.window;

import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.text.Commentary;
import dev.gomoku.demo.text.Names;
import dev.gomoku.demo.text.Texts;
import javax.swing.JFrame;

/** What the parts of a window share. A change of language makes a new context, and new parts. */
record Context(JFrame frame, Controller controller, Preferences preferences, Texts texts) {
  String text(String key, Object... values) {
    return texts.get(key, values);
  }

  Names names() {
    return new Names(texts);
  }

  Commentary commentary() {
    return new Commentary(texts);
  }

  Dialogs dialogs() {
    return new Dialogs(frame, texts);
  }

  /** Tells whether the game may be left, which the user is asked if it is unfinished. */
  boolean mayLeaveGame() {
    return !controller.session().isUnfinished() || dialogs().confirm("leave");
  }
}
