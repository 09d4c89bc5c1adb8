package dev.gomoku.demo.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.util.List;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListCellRenderer;
import javax.swing.border.Border;
import javax.swing.text.DefaultCaret;

/** Makes the ordinary components. None of them reads its text as HTML, whoever wrote that. */
final class Widgets {
  static final String MUTED = "foreground: $Gomoku.muted";
  static final String STRONG = "font: bold";

  private Widgets() {}

  static <C extends JComponent> C plain(C component) {
    component.putClientProperty("html.disable", true);
    return component;
  }

  static <C extends JComponent> C styled(C component, String style) {
    component.putClientProperty(FlatClientProperties.STYLE, style);
    return component;
  }

  /** Gives a component an id for tests, and the name that a screen reader says. */
  static <C extends JComponent> C named(C component, String id, String accessibleName) {
    component.setName(id);
    component.getAccessibleContext().setAccessibleName(accessibleName);
    return component;
  }

  static JLabel label(String text, String style) {
    JLabel label = styled(plain(new JLabel()), style);
    label.setText(text);
    return label;
  }

  /** Makes wrapped text that looks like a label. */
  static JTextArea paragraph(String text) {
    JTextArea area = new JTextArea();
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    area.setText(text);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setBorder(null);
    return area;
  }

  /** Makes wrapped text of a fixed width, and as tall as it needs. */
  static JTextArea paragraph(String text, int width) {
    JTextArea area = paragraph(text);
    area.setSize(UIScale.scale(width), Short.MAX_VALUE);
    area.setPreferredSize(new Dimension(area.getWidth(), area.getPreferredSize().height));
    return area;
  }

  static <T> JComboBox<T> comboBox(List<T> items, T selected, Function<T, String> name) {
    JComboBox<T> box = new JComboBox<>();
    items.forEach(box::addItem);
    if (!items.contains(selected)) {
      box.addItem(selected);
    }
    box.setSelectedItem(selected);
    box.setMaximumRowCount(box.getItemCount());
    box.setRenderer(renderer(name));
    return box;
  }

  static <T> T selected(JComboBox<T> box) {
    return box.getItemAt(box.getSelectedIndex());
  }

  static <T> ListCellRenderer<T> renderer(Function<T, String> name) {
    DefaultListCellRenderer label = plain(new DefaultListCellRenderer());
    return (list, item, index, selected, focused) ->
        label.getListCellRendererComponent(
            list, item == null ? "" : name.apply(item), index, selected, focused);
  }

  static JPanel panel(LayoutManager layout, Component... children) {
    JPanel panel = new JPanel(layout);
    panel.setOpaque(false);
    for (Component child : children) {
      panel.add(child);
    }
    return panel;
  }

  static Border padding(int vertical, int horizontal) {
    int v = UIScale.scale(vertical);
    int h = UIScale.scale(horizontal);
    return BorderFactory.createEmptyBorder(v, h, v, h);
  }

  static Dimension size(int width, int height) {
    return UIScale.scale(new Dimension(width, height));
  }
}
