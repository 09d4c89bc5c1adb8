package dev.gomoku.demo.window;

import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;

/** A list of games in a dialog, which a double click accepts. */
final class GameTable {
  private static final int[] WIDTHS = {55, 145, 145, 75, 100, 200};

  private final Context context;
  private final DefaultTableModel rows = new DefaultTableModel();
  private final JTable table;

  GameTable(Context context) {
    this.context = context;
    rows.addColumn(context.text("games.number"));
    List.of(Side.values()).forEach(side -> rows.addColumn(context.names().side(side)));
    List.of("games.moves", "games.result", "games.event")
        .forEach(key -> rows.addColumn(context.text(key)));
    this.table =
        Widgets.named(Widgets.table(rows, WIDTHS), "games-table", context.text("games.title"));
    table.setPreferredScrollableViewportSize(Widgets.size(720, 312));
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent click) {
            if (click.getClickCount() == 2) {
              Dialogs.accept(table);
            }
          }
        });
  }

  void clear() {
    rows.setRowCount(0);
  }

  void add(int number, GameRecord record) {
    addRow(
        number,
        record.player(Side.BLACK).orElse(""),
        record.player(Side.WHITE).orElse(""),
        record.game().ply(),
        record.result().map(context.commentary()::claim).orElse(""),
        String.join(
            ", ", Stream.of(record.event(), record.date()).flatMap(Optional::stream).toList()));
  }

  void addBroken(int number, String problem) {
    addRow(number, "", "", "", context.text("games.broken"), problem);
  }

  private void addRow(Object... cells) {
    rows.addRow(cells);
    if (rows.getRowCount() == 1) {
      table.changeSelection(0, 0, false, false);
    }
  }

  /** Shows the dialog, with any more rows under the list, and returns the row that is chosen. */
  Optional<Integer> ask(String heading, List<JComponent> below) {
    Form form = new Form().heading(heading).stretch(new JScrollPane(table));
    below.forEach(form::row);
    boolean accepted = context.dialogs().ask("games", form.panel(), table);
    return Optional.of(table.getSelectedRow()).filter(row -> accepted && row >= 0);
  }
}
