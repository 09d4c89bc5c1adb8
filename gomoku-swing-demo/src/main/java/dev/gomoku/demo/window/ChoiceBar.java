package dev.gomoku.demo.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.core.opening.OpeningAction;
import java.awt.GridLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Offers Swap2's options under the board, as a dialog would hide the stones. */
final class ChoiceBar {
  private final Context context;
  private final JComponent board;
  private final JPanel panel = Widgets.panel(new GridLayout(1, 0, UIScale.scale(6), 0));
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
    List<OpeningAction> choices = context.controller().choices();
    if (choices.equals(offered)) {
      return;
    }
    offered = choices;
    board.requestFocusInWindow();
    panel.removeAll();
    choices.forEach(choice -> panel.add(button(choice)));
    panel.setVisible(!choices.isEmpty());
    panel.revalidate();
    if (!choices.isEmpty()) {
      panel.getComponent(0).requestFocusInWindow();
    }
  }

  private JButton button(OpeningAction choice) {
    JButton button = new Caption(context.names().choice(choice)).on(new JButton());
    button.setName("choose-" + choice);
    button.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
    Widgets.styled(button, "margin: 2,8,2,8");
    button.addActionListener(click -> context.controller().choose(choice));
    return button;
  }
}
