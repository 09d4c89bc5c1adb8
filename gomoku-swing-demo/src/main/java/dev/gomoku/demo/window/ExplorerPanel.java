package dev.gomoku.demo.window;

import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.core.explorer.KnownLine;
import dev.gomoku.core.explorer.KnownMove;
import dev.gomoku.core.explorer.KnownPosition;
import dev.gomoku.demo.play.Explorer;
import java.awt.BorderLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.table.DefaultTableModel;

/** The open collection's figures for the position shown. A click on a move, or Enter, plays it. */
final class ExplorerPanel {
  private static final int[] WIDTHS = {56, 70, 144};
  private static final int MOST_OTHER_LINES = 3;

  private final Context context;
  private final Explorer explorer;
  private final JLabel total = Widgets.label("", Widgets.MUTED);
  private final DefaultTableModel rows = new DefaultTableModel();
  private final JTable table;
  private final JPanel panel;
  private List<KnownMove> moves = List.of();

  ExplorerPanel(Context context, WindowActions commands) {
    this.context = context;
    this.explorer = context.controller().explorer();
    Stream.of("explorer.move", "explorer.count", "games.result")
        .map(context::text)
        .forEach(rows::addColumn);
    this.table =
        Widgets.named(Widgets.table(rows, WIDTHS), "explorer", context.text("explorer.title"));
    table.getColumnModel().getColumn(2).setCellRenderer(new ResultsBar());
    Widgets.styled(table.getTableHeader(), "font: -2");
    table.setRequestFocusEnabled(false);
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent release) {
            play(table.rowAtPoint(release.getPoint()));
          }
        });
    table.registerKeyboardAction(
        press -> play(table.getSelectedRow()),
        KeyStroke.getKeyStroke("ENTER"),
        JComponent.WHEN_FOCUSED);
    JScrollPane scroller = Widgets.scroller(table);
    scroller.setPreferredSize(Widgets.size(0, 150));
    scroller.setMinimumSize(scroller.getPreferredSize());
    JPanel heading =
        Widgets.panel(
            new BorderLayout(), Widgets.label(context.text("explorer.title"), Widgets.STRONG));
    heading.add(total, BorderLayout.LINE_END);
    total.setName("explorer-total");
    this.panel =
        new Form()
            .row(heading)
            .row(scroller)
            .row(commands.button(WindowAction.FIND_GAMES, Glyph.LIST))
            .panel();
    panel.setBorder(BorderFactory.createEmptyBorder(0, 0, UIScale.scale(8), 0));
  }

  private void play(int row) {
    if (row >= 0 && row < moves.size()) {
      context.controller().turns().place(moves.get(row).move());
    }
  }

  JPanel panel() {
    return panel;
  }

  void refresh() {
    Optional<KnownPosition> known = explorer.figures();
    panel.setVisible(explorer.isCollection());
    total.setText(
        known
            .map(position -> context.text("explorer.games", position.counts().games()))
            .orElse(explorer.isIndexing() ? context.text("explorer.working") : ""));
    List<KnownMove> now = known.map(KnownPosition::moves).orElse(List.of());
    boolean same = rowsOf(now).equals(rowsOf(moves));
    moves = now;
    // Filling the table anew would lose its selection and its scrolling.
    if (!same) {
      rows.setRowCount(0);
      rowsOf(now).forEach(row -> rows.addRow(row.toArray()));
    }
  }

  private List<List<Object>> rowsOf(List<KnownMove> known) {
    return known.stream()
        .map(
            move ->
                List.<Object>of(
                    context.names().move(move.move()), move.counts().games(), move.counts()))
        .toList();
  }

  /** Returns what a library has about the position on its other lines. */
  List<String> notes() {
    if (explorer.isIndexing() && !explorer.isCollection()) {
      return List.of(context.text("explorer.indexing"));
    }
    List<KnownLine> others = explorer.otherLines();
    Stream<String> ways =
        others.stream()
            .limit(MOST_OTHER_LINES)
            .map(line -> context.text("explorer.also", context.names().moves(line.game().moves())));
    Optional<String> own = context.controller().cursor().node().comment();
    Stream<String> comments =
        others.stream()
            .flatMap(line -> line.comments().stream())
            .filter(text -> !own.equals(Optional.of(text)));
    return Stream.concat(comments.distinct(), ways).toList();
  }
}
