package dev.gomoku.demo.window;

import java.util.List;
import javax.swing.JMenu;
import javax.swing.JMenuBar;

/** The menu bar. */
record Menus(Context context, Commands commands) {
  JMenuBar bar() {
    JMenuBar bar = new JMenuBar();
    bar.add(
        menu(
            "menu.game",
            List.of(
                List.of(Command.NEW_GAME, Command.OPEN, Command.SAVE),
                List.of(Command.COPY, Command.PASTE),
                List.of(Command.SETTINGS),
                List.of(Command.EXIT))));
    bar.add(
        menu(
            "menu.move",
            List.of(
                List.of(Command.UNDO, Command.REDO),
                List.of(Command.HINT, Command.PASS, Command.RESIGN),
                List.of(Command.PAUSE))));
    bar.add(
        menu(
            "menu.view",
            List.of(
                List.of(Command.REPLAY, Command.RUN_REPLAY),
                List.of(
                    Command.FIRST_MOVE,
                    Command.PREVIOUS_MOVE,
                    Command.NEXT_MOVE,
                    Command.LAST_MOVE),
                List.of(Command.MOVE_NUMBERS))));
    bar.add(
        menu(
            "menu.help",
            List.of(List.of(Command.HOW_TO_PLAY, Command.WIN_CONDITION), List.of(Command.ABOUT))));
    return bar;
  }

  private JMenu menu(String key, List<List<Command>> groups) {
    JMenu menu = new Caption(context.text(key)).on(new JMenu());
    for (List<Command> group : groups) {
      if (menu.getItemCount() > 0) {
        menu.addSeparator();
      }
      group.forEach(command -> menu.add(commands.menuItem(command)));
    }
    return menu;
  }
}
