package dev.gomoku.demo.window;

import dev.gomoku.core.Side;
import dev.gomoku.demo.play.Coach;
import java.awt.BorderLayout;
import java.awt.KeyboardFocusManager;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.KeyStroke;

/**
 * What there is to read about the position: a collection's figures, the review's graph, the notes
 * and the comment.
 */
final class StudyPanel {
  private final Context context;
  private final JLabel chance = Widgets.label("", Widgets.MUTED);
  private final JTextArea notes = Widgets.paragraph("");
  private final JTextArea comment = new JTextArea();
  private final JPanel review;
  private final ExplorerPanel explorer;
  private final JPanel panel;
  private boolean updating;

  StudyPanel(Context context, WindowActions commands, JComponent board) {
    this.context = context;
    JPanel heading =
        Widgets.panel(
            new BorderLayout(), Widgets.label(context.text("review.title"), Widgets.STRONG));
    heading.add(chance, BorderLayout.LINE_END);
    chance.setName("chance");
    this.review =
        new Form()
            .row(heading)
            .row(new GraphView(context))
            .row(commands.button(WindowAction.PLAY_OUT, Glyph.PLAY))
            .panel();
    this.explorer = new ExplorerPanel(context, commands);
    Widgets.named(notes, "notes", context.text("notes.name")).setFocusable(true);
    notes.setRequestFocusEnabled(false);
    JScrollPane notesScroller = Widgets.scroller(notes);
    notesScroller.setBorder(BorderFactory.createEmptyBorder());
    Widgets.named(comment, "comment", context.text("comment.name")).setLineWrap(true);
    comment.setWrapStyleWord(true);
    comment.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    comment.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    comment.registerKeyboardAction(
        press -> board.requestFocusInWindow(),
        KeyStroke.getKeyStroke("ESCAPE"),
        JComponent.WHEN_FOCUSED);
    comment
        .getDocument()
        .addUndoableEditListener(
            edit -> update(() -> context.controller().tree().comment(comment.getText())));
    this.panel =
        new Form()
            .row(explorer.panel())
            .row(review)
            .heading(context.text("notes.name"))
            .stretch(notesScroller)
            .heading(context.text("comment.name"))
            .stretch(Widgets.scroller(comment))
            .panel();
  }

  JPanel panel() {
    return panel;
  }

  void refresh() {
    Coach coach = context.controller().coach();
    review.setVisible(coach.isReviewing() || coach.review().isPresent());
    chance.setText(
        context
            .controller()
            .verdict()
            .map(
                move -> context.text("review.chance", Math.round(100 * move.winChance(Side.BLACK))))
            .orElse(coach.isReviewing() ? context.text("review.working") : ""));
    review.repaint();
    explorer.refresh();
    String said =
        Stream.concat(
                explorer.notes().stream(),
                context.commentary().notes(context.controller()).stream())
            .collect(Collectors.joining("\n"));
    Widgets.styled(notes, said.isEmpty() ? Widgets.MUTED : "");
    show(notes, said.isEmpty() ? context.text("notes.empty") : said);
    update(() -> show(comment, context.controller().cursor().node().comment().orElse("")));
  }

  private static void show(JTextArea area, String text) {
    if (!text.equals(area.getText())) {
      area.setText(text);
      area.setCaretPosition(0);
    }
  }

  /** Copies the comment one way, and keeps that from being copied back. */
  private void update(Runnable copy) {
    if (!updating) {
      updating = true;
      try {
        copy.run();
      } finally {
        updating = false;
      }
    }
  }
}
