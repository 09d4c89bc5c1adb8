package dev.gomoku.demo.window;

import java.awt.event.KeyEvent;
import javax.swing.AbstractButton;

/** A text in which {@code &} marks the mnemonic, as in {@code &Undo} or {@code 悔棋(&U)}. */
record Caption(String marked) {
  /** Returns the text without any sign of the mnemonic, or of a dialog to follow. */
  String bare() {
    return marked.replaceAll("\\(&.\\)|&|…", "");
  }

  <B extends AbstractButton> B on(B button) {
    int mark = marked.indexOf('&');
    button.setText(marked.replace("&", ""));
    if (mark >= 0) {
      button.setMnemonic(KeyEvent.getExtendedKeyCodeForChar(marked.charAt(mark + 1)));
      button.setDisplayedMnemonicIndex(mark);
    }
    return button;
  }
}
