package dev.gomoku.demo.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Says whose turn it is, and beside that the latest thing worth knowing. */
final class StatusBar {
  private final Context context;
  private final JPanel panel = new JPanel(new BorderLayout(UIScale.scale(14), 0));
  private final JLabel status = Widgets.label(" ", Widgets.STRONG);
  private final JLabel detail = Widgets.label("", Widgets.MUTED);
  private String usualDetail = "";

  StatusBar(Context context, JComponent choices) {
    this.context = context;
    status.setName("status");
    detail.setName("detail");
    panel.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createMatteBorder(1, 0, 0, 0, Look.color("line")),
            Widgets.padding(4, 14)));
    panel.setPreferredSize(Widgets.size(0, 36));
    panel.add(status, BorderLayout.LINE_START);
    JPanel rest = Widgets.panel(new BorderLayout(UIScale.scale(8), 0), detail);
    rest.add(choices, BorderLayout.LINE_START);
    panel.add(rest);
  }

  JPanel panel() {
    return panel;
  }

  /** Shows a message until the state of the game has something new to say. */
  void announce(String message) {
    Widgets.styled(detail, Widgets.MUTED).setText(message);
  }

  /** As {@link #announce}, in a colour that draws the eye. */
  void warn(String message) {
    Widgets.styled(detail, "foreground: $Gomoku.warning").setText(message);
  }

  void refresh() {
    String nextStatus = context.commentary().status(context.controller());
    String nextDetail = context.commentary().detail(context.controller());
    if (!nextStatus.equals(status.getText()) || !nextDetail.equals(usualDetail)) {
      status.setText(nextStatus);
      usualDetail = nextDetail;
      announce(nextDetail);
    }
  }
}
