package dev.gomoku.demo.window;

import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.demo.play.RecordFile;
import java.awt.FlowLayout;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;

/** The dialog that picks one game of a file. */
final class GameChooser {
  private static final int[] WIDTHS = {55, 145, 145, 75, 100, 200};

  private final Context context;
  private final String name;
  private final DefaultTableModel rows = new DefaultTableModel();
  private final JTable table = new JTable(rows);
  private final JButton earlier;
  private final JButton later;
  private RecordFile page;

  GameChooser(Context context, String name, RecordFile first) {
    this.name = name;
    this.context = context;
    this.page = first;
    this.earlier = pageButton("games.earlier", -1);
    this.later = pageButton("games.later", 1);
    rows.addColumn(context.text("games.number"));
    List.of(Side.values()).forEach(side -> rows.addColumn(side.describe(context.texts().locale())));
    List.of("games.moves", "games.result", "games.event")
        .forEach(key -> rows.addColumn(context.text(key)));
    for (int column = 0; column < WIDTHS.length; column++) {
      table.getColumnModel().getColumn(column).setPreferredWidth(WIDTHS[column]);
    }
    Widgets.named(table, "games-table", context.text("games.title"));
    table.setDefaultRenderer(Object.class, Widgets.plain(new DefaultTableCellRenderer()));
    ((DefaultTableCellRenderer) table.getTableHeader().getDefaultRenderer())
        .setHorizontalAlignment(SwingConstants.LEADING);
    table.setDefaultEditor(Object.class, null);
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setPreferredScrollableViewportSize(Widgets.size(720, 312));
    // Enter and Tab are left to the dialog, as there are no cells to move among.
    table
        .getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
        .put(KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), "none");
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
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

  /**
   * Returns the game that the user picks, if any.
   *
   * @throws IOException if that game is broken
   */
  Optional<GameRecord> ask() throws IOException {
    show(page);
    Form form = new Form().heading(name).stretch(new JScrollPane(table));
    if (page.hasMore()) {
      form.row(Widgets.panel(new FlowLayout(FlowLayout.LEADING), earlier, later));
    }
    return context.dialogs().ask("games", form.panel(), table) && table.getSelectedRow() >= 0
        ? Optional.of(page.items().get(table.getSelectedRow()).orThrow())
        : Optional.empty();
  }

  private JButton pageButton(String key, int pages) {
    JButton button = new Caption(context.text(key)).on(new JButton());
    button.setName(key);
    button.addActionListener(
        click -> {
          RecordFile from = page;
          new FileWork(context, context.text("open.failed", name))
              .start(() -> from.turn(pages), this::show);
        });
    return button;
  }

  private void show(RecordFile next) {
    page = next;
    rows.setRowCount(0);
    for (RecordItem item : page.items()) {
      rows.addRow(row(page.offset() + rows.getRowCount() + 1, item));
    }
    table.changeSelection(0, 0, false, false);
    earlier.setEnabled(page.offset() > 0);
    later.setEnabled(page.hasMore());
  }

  private Object[] row(int number, RecordItem item) {
    if (item.record().isEmpty()) {
      return new Object[] {
        number, "", "", "", context.text("games.broken"), item.error().orElseThrow().problem()
      };
    }
    GameRecord record = item.record().get();
    return new Object[] {
      number,
      record.player(Side.BLACK).orElse(""),
      record.player(Side.WHITE).orElse(""),
      record.game().ply(),
      record.result().map(context.commentary()::claim).orElse(""),
      String.join(", ", Stream.of(record.event(), record.date()).flatMap(Optional::stream).toList())
    };
  }
}
