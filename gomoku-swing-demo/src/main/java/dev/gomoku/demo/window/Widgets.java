package dev.gomoku.demo.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.LayoutManager;
import java.awt.event.KeyEvent;
import java.awt.image.BaseMultiResolutionImage;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingConstants;
import javax.swing.border.Border;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableModel;
import javax.swing.text.DefaultCaret;

/** Makes the ordinary components. None of them reads its text as HTML, whoever wrote that. */
final class Widgets {
  static final String MUTED = "foreground: $Gomoku.muted";
  static final String STRONG = "font: bold";
  private static final int LONGEST_MENU = 14;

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

  static JLabel centered(String text, String style) {
    JLabel label = label(text, style);
    label.setHorizontalAlignment(SwingConstants.CENTER);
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

  static <T> JComboBox<T> comboBox(String id, List<T> items, T selected, Function<T, String> name) {
    JComboBox<T> box = new JComboBox<>();
    box.setName(id);
    items.forEach(box::addItem);
    if (!items.contains(selected)) {
      box.addItem(selected);
    }
    box.setSelectedItem(selected);
    box.setMaximumRowCount(LONGEST_MENU);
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

  /** Makes a table of whole rows to choose among. Enter and Tab are left to what surrounds it. */
  static JTable table(TableModel rows, int... widths) {
    JTable table = new JTable(rows);
    for (int column = 0; column < widths.length; column++) {
      table.getColumnModel().getColumn(column).setPreferredWidth(widths[column]);
    }
    table.setDefaultRenderer(Object.class, plain(new DefaultTableCellRenderer()));
    ((DefaultTableCellRenderer) table.getTableHeader().getDefaultRenderer())
        .setHorizontalAlignment(SwingConstants.LEADING);
    table.setDefaultEditor(Object.class, null);
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table
        .getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
        .put(KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), "none");
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    return table;
  }

  static JPanel panel(LayoutManager layout, Component... children) {
    JPanel panel = new JPanel(layout);
    panel.setOpaque(false);
    for (Component child : children) {
      panel.add(child);
    }
    return panel;
  }

  /** Makes a scroll pane that takes what height it is given, down to two lines. */
  static JScrollPane scroller(JComponent content) {
    JScrollPane scroller = new JScrollPane(content);
    scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    scroller.setPreferredSize(size(0, 56));
    scroller.setMinimumSize(scroller.getPreferredSize());
    return scroller;
  }

  /** Makes an icon from what draws it at a width, for ordinary screens and for dense ones. */
  static Icon icon(int width, IntFunction<BufferedImage> draw) {
    int pixels = UIScale.scale(width);
    return new ImageIcon(new BaseMultiResolutionImage(draw.apply(pixels), draw.apply(2 * pixels)));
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
