package dev.gomoku.demo.window;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.core.explorer.GameCounts;
import java.awt.Color;
import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.table.TableCellRenderer;

/** A table's cell that shows Black's wins, the draws and White's wins as the parts of a bar. */
@SuppressWarnings("serial")
final class ResultsBar extends JLabel implements TableCellRenderer {
  private static final List<Color> FILLS =
      List.of(new Color(0x24262B), new Color(0x9A9DA3), new Color(0xFBFAF6));
  private static final List<Color> INKS = List.of(Color.WHITE, Color.BLACK, Color.BLACK);

  private List<Integer> parts = List.of(0, 0, 0);

  @Override
  public Component getTableCellRendererComponent(
      JTable table, Object value, boolean selected, boolean focused, int row, int column) {
    parts =
        value instanceof GameCounts counts
            ? List.of(counts.black(), counts.draws(), counts.white())
            : List.of(0, 0, 0);
    setFont(table.getFont().deriveFont(0.8f * table.getFont().getSize2D()));
    setBackground(selected ? table.getSelectionBackground() : table.getBackground());
    String figures = parts.stream().map(String::valueOf).collect(Collectors.joining(", "));
    setToolTipText(figures);
    getAccessibleContext().setAccessibleName(figures);
    return this;
  }

  @Override
  protected void paintComponent(Graphics g) {
    g.setColor(getBackground());
    g.fillRect(0, 0, getWidth(), getHeight());
    int total = parts.stream().mapToInt(Integer::intValue).sum();
    if (total == 0) {
      return;
    }
    int inset = UIScale.scale(3);
    int width = getWidth() - 2 * inset;
    int height = getHeight() - 2 * inset;
    long before = 0;
    for (int part = 0; part < parts.size(); part++) {
      int left = inset + (int) (width * before / total);
      before += parts.get(part);
      int right = inset + (int) (width * before / total);
      g.setColor(FILLS.get(part));
      g.fillRect(left, inset, right - left, height);
      g.setColor(INKS.get(part));
      paintIfItFits(g, Math.round(100.0 * parts.get(part) / total) + "%", left, right);
    }
    g.setColor(FILLS.get(1));
    g.drawRect(inset, inset, width - 1, height - 1);
  }

  private void paintIfItFits(Graphics g, String text, int left, int right) {
    FontMetrics metrics = g.getFontMetrics();
    int room = right - left - metrics.stringWidth(text);
    if (room >= 2) {
      int baseline = (getHeight() + metrics.getAscent() - metrics.getDescent()) / 2;
      FlatUIUtils.drawString(this, g, text, left + room / 2, baseline);
    }
  }
}
