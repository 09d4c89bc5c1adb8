package dev.gomoku.demo.window;

import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.demo.play.RecordFile;
import java.awt.FlowLayout;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;

/** The dialog that picks one game of a file. */
final class GameChooser {
  private final Context context;
  private final String name;
  private final GameTable table;
  private final JButton earlier;
  private final JButton later;
  private RecordFile page;

  GameChooser(Context context, String name, RecordFile first) {
    this.name = name;
    this.context = context;
    this.page = first;
    this.table = new GameTable(context);
    this.earlier = pageButton("games.earlier", -1);
    this.later = pageButton("games.later", 1);
  }

  /**
   * Returns the game that the user picks, if any.
   *
   * @throws IOException if that game is broken
   */
  Optional<GameRecord> ask() throws IOException {
    show(page);
    JComponent pages = Widgets.panel(new FlowLayout(FlowLayout.LEADING), earlier, later);
    Optional<Integer> row = table.ask(name, page.hasMore() ? List.of(pages) : List.of());
    return row.isPresent() ? Optional.of(page.items().get(row.get()).orThrow()) : Optional.empty();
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
    table.clear();
    for (int row = 0; row < page.items().size(); row++) {
      int number = page.offset() + row + 1;
      RecordItem item = page.items().get(row);
      item.record().ifPresent(record -> table.add(number, record));
      item.error().ifPresent(error -> table.addBroken(number, error.problem()));
    }
    earlier.setEnabled(page.offset() > 0);
    later.setEnabled(page.hasMore());
  }
}
