package dev.gomoku.demo.window;

import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.core.Symmetry;
import dev.gomoku.demo.play.Event;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JFrame;
import javax.swing.JPanel;

/** Everything inside the window, in one language and one look. */
final class Screen {
  private final Context context;
  private final BoardCanvas board;
  private final ChoiceBar choices;
  private final StatusBar status;
  private final Transfers transfers;
  private final WindowActions commands;
  private final SidePanel side;
  private final StudyPanel study;
  private final JPanel studyColumn = new JPanel(new BorderLayout());

  /** Builds the components and puts them into the context's frame, in place of any others. */
  Screen(Context context) {
    this.context = context;
    this.board = new BoardCanvas(context);
    this.choices = new ChoiceBar(context, board);
    this.status = new StatusBar(context, choices.panel());
    this.transfers = new Transfers(context, status::announce, new Saver(context, status::announce));
    this.commands = new WindowActions(context, transfers, board);
    this.study = new StudyPanel(context, commands, board);
    studyColumn.setBorder(Widgets.padding(12, 14));
    this.side = new SidePanel(context, commands);

    JPanel content =
        new JPanel(new BorderLayout()) {
          @Override
          public void doLayout() {
            fitTo(getWidth());
            super.doLayout();
          }
        };
    content.add(board);
    content.add(studyColumn, BorderLayout.LINE_START);
    content.add(side.panel(), BorderLayout.LINE_END);
    content.add(status.panel(), BorderLayout.PAGE_END);
    JFrame frame = context.frame();
    frame.setJMenuBar(commands.menuBar());
    frame.setContentPane(content);
    frame.revalidate();
    focusBoard();
  }

  void focusBoard() {
    board.requestFocusInWindow();
  }

  /** A wide window has a column on each side of the board. In a narrow one the menus must do. */
  private void fitTo(int width) {
    boolean wide = width >= UIScale.scale(1000);
    Dimension column =
        new Dimension(
            Math.max(UIScale.scale(280), Math.min(UIScale.scale(380), width * 22 / 100)), 0);
    side.panel().setPreferredSize(column);
    side.panel().setVisible(width >= UIScale.scale(680));
    side.guest().setVisible(!wide);
    studyColumn.setPreferredSize(column);
    studyColumn.setVisible(wide);
    JPanel home = wide ? studyColumn : side.guest();
    if (home.getComponentCount() == 0) {
      home.add(study.panel());
    }
  }

  Context context() {
    return context;
  }

  Transfers transfers() {
    return transfers;
  }

  StatusBar status() {
    return status;
  }

  void show(Event event) {
    if (event == Event.Plain.TICKED) {
      side.refreshClocks();
      return;
    }
    context.frame().setTitle(context.commentary().title(context.controller()));
    board.refresh();
    side.refresh();
    study.refresh();
    choices.refresh();
    status.refresh();
    commands.refresh();
    board.revalidate();
    if (event == Event.Plain.ENDED) {
      board.announceEnd();
    } else if (event == Event.Plain.JUMPED) {
      board.setOrientation(Symmetry.IDENTITY);
    } else if (event instanceof Event.Transposed transposed) {
      board.keepStonesInPlace(transposed.symmetry());
      boolean turned = transposed.symmetry() != Symmetry.IDENTITY;
      status.announce(context.text(turned ? "explorer.turned" : "explorer.transposed"));
    } else if (event instanceof Event.Refused refused) {
      status.warn(context.commentary().refusal(refused));
    } else if (event instanceof Event.NotIndexed failed) {
      status.warn(context.text("explorer.failed", context.dialogs().cause(failed.cause())));
    } else if (event instanceof Event.Failed failed) {
      status.warn(context.text("error.search", failed.cause()));
    }
    context
        .preferences()
        .takeProblem()
        .ifPresent(problem -> status.warn(context.text(problem.key(), problem.file())));
  }
}
