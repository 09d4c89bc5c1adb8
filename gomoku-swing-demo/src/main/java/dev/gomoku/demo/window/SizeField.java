package dev.gomoku.demo.window;

import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.core.BoardSize;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;

/** A choice among the usual board sizes, or any width and height. */
final class SizeField {
  private static final List<Integer> USUAL_SIDES = List.of(15, 19, 20, 21);

  // The empty choice stands for "other".
  private final JComboBox<Optional<BoardSize>> usual;
  private final JSpinner width;
  private final JSpinner height;

  SizeField(Context context, BoardSize initial) {
    List<Optional<BoardSize>> choices = new ArrayList<>();
    USUAL_SIDES.forEach(side -> choices.add(Optional.of(BoardSize.square(side))));
    choices.add(Optional.empty());
    usual =
        Widgets.comboBox(
            choices,
            choices.contains(Optional.of(initial)) ? Optional.of(initial) : Optional.empty(),
            choice -> choice.map(context.names()::size).orElse(context.text("new.size.other")));
    Widgets.named(usual, "size", context.text("new.size"));
    width = spinner(initial.width(), "width", context.text("new.size.width"));
    height = spinner(initial.height(), "height", context.text("new.size.height"));
    usual.addActionListener(change -> follow());
  }

  private static JSpinner spinner(int value, String id, String name) {
    JSpinner spinner =
        new JSpinner(new SpinnerNumberModel(value, BoardSize.MIN_SIDE, BoardSize.MAX_SIDE, 1));
    spinner.setToolTipText(name);
    return Widgets.named(spinner, id, name);
  }

  private void follow() {
    Widgets.selected(usual)
        .ifPresent(
            size -> {
              width.setValue(size.width());
              height.setValue(size.height());
            });
    setEnabled(true);
  }

  void setEnabled(boolean enabled) {
    usual.setEnabled(enabled);
    width.setEnabled(enabled && Widgets.selected(usual).isEmpty());
    height.setEnabled(width.isEnabled());
  }

  JPanel panel() {
    return Widgets.panel(new GridLayout(1, 0, UIScale.scale(8), 0), usual, width, height);
  }

  BoardSize value() {
    return new BoardSize((Integer) width.getValue(), (Integer) height.getValue());
  }
}
