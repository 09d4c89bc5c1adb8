package dev.gomoku.demo.window;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Lays components out from top to bottom, with a column of labels for those that have one. */
final class Form {
  private static final int GAP = 8;

  private final JPanel panel = Widgets.panel(new GridBagLayout());
  private int rows;

  JPanel panel() {
    return panel;
  }

  Form heading(String text) {
    panel.add(Widgets.label(text, Widgets.STRONG), next(2 * GAP));
    return this;
  }

  Form row(JComponent wide) {
    panel.add(wide, next(GAP));
    return this;
  }

  /** Adds a row that takes whatever height is left. */
  Form stretch(JComponent wide) {
    GridBagConstraints place = next(GAP);
    place.weighty = 1;
    place.fill = GridBagConstraints.BOTH;
    panel.add(wide, place);
    return this;
  }

  Form row(String text, JComponent field) {
    GridBagConstraints place = next(GAP);
    place.gridx = 1;
    place.gridwidth = 1;
    panel.add(field, place);

    JLabel label = Widgets.label(text, "");
    label.setLabelFor(field);
    place.gridx = 0;
    place.weightx = 0;
    place.insets.right = UIScale.scale(2 * GAP);
    panel.add(label, place);
    return this;
  }

  private GridBagConstraints next(int gapAbove) {
    GridBagConstraints place = new GridBagConstraints();
    place.insets = new Insets(rows == 0 ? 0 : UIScale.scale(gapAbove), 0, 0, 0);
    place.gridx = 0;
    place.gridy = rows++;
    place.gridwidth = 2;
    place.weightx = 1;
    place.fill = GridBagConstraints.HORIZONTAL;
    return place;
  }
}
