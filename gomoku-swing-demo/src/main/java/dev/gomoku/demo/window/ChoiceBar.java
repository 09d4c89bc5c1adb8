package dev.gomoku.demo.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.core.opening.OpeningAction;
import java.awt.FlowLayout;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Offers an opening's options in the status bar, where they neither hide nor move the board. */
final class ChoiceBar {
  private static final int MOST_BUTTONS = 3;

  private final Context context;
  private final JComponent board;
  private final JPanel panel =
      Widgets.panel(new FlowLayout(FlowLayout.LEADING, UIScale.scale(6), 0));
  private List<OpeningAction> offered = List.of();

  ChoiceBar(Context context, JComponent board) {
    this.context = context;
    this.board = board;
    panel.setVisible(false);
  }

  JPanel panel() {
    return panel;
  }

  void refresh() {
    List<OpeningAction> choices = context.controller().turns().choices();
    if (choices.equals(offered)) {
      return;
    }
    offered = choices;
    board.requestFocusInWindow();
    panel.removeAll();
    if (choices.size() > MOST_BUTTONS) {
      JComboBox<OpeningAction> numbers =
          Widgets.comboBox("numbers", choices, choices.get(1), context.names()::step);
      panel.add(Widgets.named(numbers, "numbers", context.text("task.name-number")));
      addButton("number", () -> Widgets.selected(numbers));
    } else {
      choices.forEach(choice -> addButton(choice.toString(), () -> choice));
    }
    panel.setVisible(!choices.isEmpty());
    panel.revalidate();
    if (!choices.isEmpty()) {
      panel.getComponent(0).requestFocusInWindow();
    }
  }

  private void addButton(String id, Supplier<OpeningAction> choice) {
    JButton button = new Caption(context.text("choice." + id)).on(new JButton());
    button.setName("choose-" + id);
    button.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
    button.addActionListener(click -> context.controller().turns().choose(choice.get()));
    panel.add(Widgets.styled(button, "margin: 2,8,2,8"));
  }
}
