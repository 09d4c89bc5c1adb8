package dev.gomoku.demo.window;

import dev.gomoku.ai.Level;
import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.puzzle.PuzzleFinder;
import dev.gomoku.ai.puzzle.Puzzles;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.demo.settings.Setting;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Picks puzzles, built in or from the window's game. It is modal, so that game waits. */
final class PuzzleDialog {
  private final Context context;
  private final Game game;
  private final PuzzlePanel panel;

  /** Built-in puzzles by their rules, or nothing for those of the game. */
  private final JComboBox<Optional<Rules>> source;

  private final JComboBox<Level> level;
  private final JButton daily;
  private final Set<Puzzle> seen = new HashSet<>();
  private @Nullable CompletableFuture<List<Puzzle>> fromGame;
  private int nextFromGame;
  private volatile boolean isClosed;

  PuzzleDialog(Context context) {
    this.context = context;
    this.game = context.controller().session().game();
    this.panel = new PuzzlePanel(context);
    List<Optional<Rules>> sources =
        new ArrayList<>(Puzzles.builtInRules().stream().map(Optional::of).toList());
    sources.add(Optional.empty());
    this.source =
        Widgets.comboBox(
            "puzzle-source",
            sources,
            sources.get(Math.max(0, sources.indexOf(Optional.of(game.rules())))),
            rules -> rules.map(context.names()::rules).orElse(context.text("puzzle.this-game")));
    this.level =
        Widgets.comboBox(
            "puzzle-level",
            Level.all(),
            context.preferences().get(Setting.LEVEL),
            each -> context.text("level.plain", each.number()));
    this.daily = panel.button("daily", this::daily);
    source.addActionListener(change -> next());
    level.addActionListener(change -> next());
  }

  void show() {
    JPanel side =
        panel
            .addTo(new Form())
            .row(panel.button("next", this::next))
            .row(daily)
            .row(context.text("puzzle.source"), source)
            .row(context.text("puzzle.level"), level)
            .panel();
    side.setBorder(Widgets.padding(16, 16));
    side.setPreferredSize(Widgets.size(320, 0));
    JDialog dialog = new JDialog(context.frame(), context.text("puzzle.title"), true);
    dialog.setName("puzzles");
    dialog.add(panel.board);
    dialog.add(side, BorderLayout.LINE_END);
    dialog
        .getRootPane()
        .registerKeyboardAction(
            press -> dialog.dispose(),
            KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    int height = context.frame().getHeight() * 9 / 10;
    dialog.setSize(
        Math.min(context.frame().getWidth(), height + side.getPreferredSize().width), height);
    dialog.setLocationRelativeTo(context.frame());
    next();
    dialog.setVisible(true);
    isClosed = true;
    dialog.dispose();
  }

  private void next() {
    Optional<Rules> rules = Widgets.selected(source);
    level.setEnabled(rules.isPresent());
    daily.setEnabled(rules.isPresent());
    rules.map(Puzzles::builtIn).ifPresentOrElse(this::nextOf, this::nextOfGame);
  }

  private void nextOf(Puzzles all) {
    if (seen.containsAll(all.all())) {
      seen.clear();
    }
    Puzzle puzzle =
        all.filter(each -> !seen.contains(each))
            .near(Widgets.selected(level).elo(), ThreadLocalRandom.current().nextLong());
    seen.add(puzzle);
    panel.start(puzzle);
  }

  private void daily() {
    panel.start(
        Puzzles.builtIn(Widgets.selected(source).orElseThrow())
            .daily(LocalDate.now(ZoneOffset.UTC)));
  }

  private void nextOfGame() {
    if (fromGame == null) {
      fromGame =
          CompletableFuture.supplyAsync(() -> PuzzleFinder.create(0).find(game, () -> isClosed));
      // A failure is thrown on the event thread, by getNow below.
      var unused =
          fromGame.whenComplete((found, failure) -> EventQueue.invokeLater(this::searchEnded));
    }
    List<Puzzle> found = fromGame.getNow(List.of());
    if (found.isEmpty()) {
      panel.rest(game, context.text(fromGame.isDone() ? "puzzle.none" : "puzzle.searching"));
    } else {
      panel.start(found.get(nextFromGame++ % found.size()));
    }
  }

  private void searchEnded() {
    if (!isClosed && Widgets.selected(source).isEmpty()) {
      nextOfGame();
    }
  }
}
