package dev.gomoku.demo.window;

import dev.gomoku.core.records.RecordException;
import dev.gomoku.demo.text.Texts;
import java.awt.Component;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Modal dialogs. In each, Enter accepts and Escape cancels. */
record Dialogs(Component owner, Texts texts) {
  private static final int TEXT_WIDTH = 340;
  private static final int LONGEST_CAUSE = 400;

  /** Asks the question whose title, text and answer have keys that start with {@code key}. */
  boolean confirm(String key, Object... values) {
    return question(key, texts.get(key + ".text", values), key + ".accept", "button.cancel") == 0;
  }

  /** Asks a question, and returns the index of the answer, or another number for Cancel. */
  int choose(String key, String text, String... answers) {
    return question(
        key,
        text,
        Stream.concat(Stream.of(answers), Stream.of("button.cancel")).toArray(String[]::new));
  }

  private int question(String key, String text, String... answers) {
    return show(
        key, Widgets.paragraph(text, TEXT_WIDTH), JOptionPane.QUESTION_MESSAGE, null, answers);
  }

  /** Shows a form with the focus on one of its fields, and tells whether it was accepted. */
  boolean ask(String key, JComponent form, JComponent firstField) {
    return show(key, form, JOptionPane.PLAIN_MESSAGE, firstField, key + ".accept", "button.cancel")
        == 0;
  }

  /** Accepts the dialog that a component is in. */
  static void accept(Component inside) {
    SwingUtilities.getRootPane(inside).getDefaultButton().doClick();
  }

  void inform(String key, JComponent content) {
    show(key, content, JOptionPane.PLAIN_MESSAGE, null, "button.close");
  }

  /** Says what could not be done, and why. */
  void error(String headline, String cause) {
    String cut = cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "…" : cause;
    Form form =
        new Form()
            .row(Widgets.styled(Widgets.paragraph(headline, TEXT_WIDTH), Widgets.STRONG))
            .row(Widgets.paragraph(cut, TEXT_WIDTH));
    show("error", form.panel(), JOptionPane.ERROR_MESSAGE, null, "button.close");
  }

  void error(String headline, Throwable failure) {
    error(headline, cause(failure));
  }

  String cause(Throwable failure) {
    if (failure instanceof RecordException refused && refused.origin().line().isEmpty()) {
      // The headline names the file.
      return refused.problem();
    }
    if (failure instanceof NoSuchFileException) {
      return texts.get("error.no-file");
    }
    if (failure instanceof AccessDeniedException) {
      return texts.get("error.denied");
    }
    String message =
        failure instanceof FileSystemException file ? file.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(message, failure.toString());
  }

  private int show(
      String key, JComponent content, int kind, @Nullable JComponent focus, String... buttonKeys) {
    Object[] buttons = Stream.of(buttonKeys).map(texts::get).toArray();
    JOptionPane pane =
        new JOptionPane(content, kind, JOptionPane.DEFAULT_OPTION, null, buttons, buttons[0]) {
          @Override
          public void selectInitialValue() {
            super.selectInitialValue();
            if (focus != null) {
              focus.requestFocusInWindow();
            }
          }
        };
    JDialog dialog = pane.createDialog(owner, texts.get(key + ".title"));
    dialog.setName(key);
    dialog.setVisible(true);
    dialog.dispose();
    return Arrays.asList(buttons).indexOf(pane.getValue());
  }
}
