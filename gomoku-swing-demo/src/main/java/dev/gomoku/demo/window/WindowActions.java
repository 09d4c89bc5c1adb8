package dev.gomoku.demo.window;

import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Symmetry;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.play.ReplayCursor;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.settings.Setting;
import java.awt.event.WindowEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComboBox;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;

/** Says what each command does and when it applies, and keeps its controls in step. */
final class WindowActions {
  private final Context context;
  private final Controller controller;
  private final Transfers transfers;
  private final BoardCanvas board;
  private final Map<AbstractButton, WindowAction> controls = new HashMap<>();

  WindowActions(Context context, Transfers transfers, BoardCanvas board) {
    this.context = context;
    this.controller = context.controller();
    this.transfers = transfers;
    this.board = board;
  }

  private void run(WindowAction command) {
    ReplayCursor replay = controller.replay();
    boolean on = !isOn(command).orElse(false);
    switch (command) {
      case NEW_GAME -> {
        new NewGameDialog(context).show(transfers);
        board.requestFocusInWindow();
      }
      case PUZZLES -> new PuzzleDialog(context).show();
      case OPEN -> transfers.open();
      case SAVE -> transfers.saver().save(() -> {});
      case SAVE_AS -> transfers.saver().saveAs(() -> {});
      case CHANGE_RULE -> changeRule();
      case SETTINGS -> new SettingsDialog(context).show();
      case EXIT ->
          context
              .frame()
              .dispatchEvent(new WindowEvent(context.frame(), WindowEvent.WINDOW_CLOSING));
      case UNDO -> controller.turns().travel(-1);
      case REDO -> controller.turns().travel(1);
      case HINT -> controller.hint();
      case PASS -> controller.turns().place(Pass.PASS);
      case RESIGN -> resign();
      case PAUSE -> controller.setPaused(on);
      case PROMOTE_VARIATION -> {
        controller.tree().promote();
        transfers.announce().accept(context.text("variation.promoted"));
      }
      case DELETE_VARIATION -> {
        controller.tree().delete();
        transfers.announce().accept(context.text("variation.deleted"));
      }
      case RESTORE_VARIATION -> controller.tree().restore();
      case COPY -> transfers.copy();
      case PASTE -> transfers.paste();
      case REPLAY -> replay.start();
      case RUN_REPLAY -> replay.toggle();
      case FIRST_MOVE -> replay.seek(0);
      case PREVIOUS_MOVE -> replay.step(-1);
      case NEXT_MOVE -> replay.step(1);
      case LAST_MOVE -> replay.end();
      case NEXT_VARIATION -> controller.tree().switchBranch(1);
      case MAIN_LINE -> controller.tree().showMainLine();
      case ANALYSIS -> controller.setAnalysing(on);
      case PLAY_OUT -> controller.tree().playOutBetterMove();
      case MOVE_NUMBERS -> context.preferences().set(Setting.MOVE_NUMBERS, on);
      case BLACK_FOULS -> context.preferences().set(Setting.BLACK_FOULS, on);
      case FIND_GAMES -> new FoundGamesDialog(context, transfers, board).show();
      case TURN_BOARD -> board.turn(Symmetry.ROTATE_270);
      case FLIP_BOARD -> board.turn(Symmetry.FLIP_LEFT_RIGHT);
      case UPRIGHT_BOARD -> board.setOrientation(Symmetry.IDENTITY);
      case HOW_TO_PLAY -> new Help(context).howToPlay();
      case WIN_CONDITION -> new Help(context).winCondition();
      case ABOUT -> new Help(context).about();
    }
  }

  private void resign() {
    if (context
        .dialogs()
        .confirm("resign", context.names().side(controller.session().resigningSide()))) {
      controller.turns().resign();
    }
  }

  private void changeRule() {
    JComboBox<Rules> rules =
        Widgets.comboBox(
            "rules", Rules.presets(), controller.shown().rules(), context.names()::rules);
    try {
      if (context
          .dialogs()
          .ask("change-rule", new Form().row(context.text("new.rule"), rules).panel(), rules)) {
        controller.tree().changeRules(Widgets.selected(rules));
        context.preferences().set(Setting.RULES, Widgets.selected(rules));
      }
    } catch (IllegalArgumentException unsuitable) {
      context.dialogs().error(context.text("change-rule.failed"), unsuitable);
    }
  }

  private boolean applies(WindowAction command) {
    Session session = controller.session();
    return switch (command) {
      case CHANGE_RULE -> session.isBrowsing();
      case UNDO -> controller.turns().canTravel(-1);
      case REDO -> controller.turns().canTravel(1);
      case HINT -> controller.canHint();
      case PASS -> controller.turns().canPlace() && controller.turns().opening().isEmpty();
      case RESIGN -> controller.turns().canResign();
      case PAUSE -> controller.canPause();
      case COPY -> controller.shown().board().stoneCount() > 0;
      case REPLAY, RUN_REPLAY -> session.game().ply() > 0;
      case FIRST_MOVE, PREVIOUS_MOVE, NEXT_VARIATION, DELETE_VARIATION ->
          controller.replay().ply() > 0;
      case NEXT_MOVE, LAST_MOVE -> controller.replay().isActive();
      case RESTORE_VARIATION -> controller.tree().canRestore();
      case MAIN_LINE, PROMOTE_VARIATION -> !session.study().tip().isOnMainLine();
      case PLAY_OUT -> controller.verdict().flatMap(ReviewedMove::betterLine).isPresent();
      case FIND_GAMES ->
          controller.explorer().figures().filter(known -> known.counts().games() > 0).isPresent();
      default -> true;
    };
  }

  /** Returns the state of a switch, and nothing for any other command. */
  private Optional<Boolean> isOn(WindowAction command) {
    return switch (command) {
      case PAUSE -> Optional.of(controller.isPaused());
      case ANALYSIS -> Optional.of(controller.isAnalysing());
      case MOVE_NUMBERS -> Optional.of(context.preferences().get(Setting.MOVE_NUMBERS));
      case BLACK_FOULS -> Optional.of(context.preferences().get(Setting.BLACK_FOULS));
      default -> Optional.empty();
    };
  }

  void refresh() {
    controls.forEach(
        (control, command) -> {
          control.setEnabled(applies(command));
          control.setSelected(isOn(command).orElse(false));
        });
  }

  /** Makes a button that leaves the focus on the board when it is clicked. */
  JButton button(WindowAction command, Glyph glyph) {
    String text = new Caption(context.texts().of("command", command)).bare();
    JButton button = Widgets.named(new JButton(text, glyph.icon()), command.id(), text);
    button.setRequestFocusEnabled(false);
    return bind(button, command);
  }

  JMenuBar menuBar() {
    JMenuBar bar = new JMenuBar();
    Map<String, JMenu> menus = new HashMap<>();
    Set<String> sections = new HashSet<>();
    for (WindowAction command : WindowAction.values()) {
      JMenu menu =
          menus.computeIfAbsent(
              command.section.replaceAll(" .*", ""),
              name -> bar.add(new Caption(context.text("menu." + name)).on(new JMenu())));
      if (sections.add(command.section) && menu.getItemCount() > 0) {
        menu.addSeparator();
      }
      JMenuItem item = isOn(command).isPresent() ? new JCheckBoxMenuItem() : new JMenuItem();
      command.shortcut().ifPresent(item::setAccelerator);
      menu.add(bind(new Caption(context.texts().of("command", command)).on(item), command));
    }
    return bar;
  }

  private <B extends AbstractButton> B bind(B control, WindowAction command) {
    control.addActionListener(click -> run(command));
    controls.put(control, command);
    return control;
  }
}
