package dev.gomoku.demo.window;

import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.demo.play.Autosaver;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.play.Event;
import dev.gomoku.demo.play.Participant;
import dev.gomoku.demo.play.Recovered;
import dev.gomoku.demo.play.RecoveryStore;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.Setup;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.settings.SettingsFile;
import dev.gomoku.demo.sound.Sound;
import dev.gomoku.demo.sound.Speaker;
import dev.gomoku.demo.text.Texts;
import dev.gomoku.swing.BoardImages;
import dev.gomoku.swing.BoardTheme;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The window: it joins the controller to the screen, the speaker and the settings. */
final class GameWindow {
  private final Preferences preferences;
  private final Controller controller;
  private final Speaker speaker = new Speaker();
  private final JFrame frame;
  private final Autosaver autosaver;
  private final ModalPause modalPause;
  private final @Nullable Recovered recovered;
  private Screen screen;

  /** Prepares the session that came back, or else a new game. Call it on the event thread. */
  GameWindow(
      SettingsFile settings,
      RecoveryStore store,
      @Nullable Recovered recovered,
      Function<Participant, Strategy> newStrategy) {
    this.preferences = new Preferences(settings);
    this.controller = new Controller(usualGame(null, null), new EventThread(), newStrategy);
    Look.install(preferences.settings());
    this.frame = newFrame();
    this.screen = newScreen();
    this.recovered = recovered;
    this.modalPause = new ModalPause(controller);
    if (recovered != null) {
      controller.restore(recovered.stored());
    }
    this.autosaver = new Autosaver(store, controller, new EventThread(), this::autosaveFailed);
  }

  private void autosaveFailed(Throwable cause) {
    String why = String.valueOf(cause.getMessage());
    screen.status().warn(context().text("session.unwritable", why));
  }

  /** Returns a game in which a human moves first against the computer, as it was set up last. */
  private Session usualGame(@Nullable Rules rules, @Nullable BoardSize size) {
    Participant computer =
        preferences.get(Setting.FULL_ENGINE)
            ? Participant.ENGINE
            : Participant.of(preferences.get(Setting.LEVEL));
    return Session.start(
        Setup.of(Participant.HUMAN, computer),
        Game.start(
            rules == null ? preferences.get(Setting.RULES) : rules,
            size == null ? preferences.get(Setting.SIZE) : size));
  }

  private static JFrame newFrame() {
    JFrame frame = new JFrame();
    BoardTheme icon = BoardTheme.defaults();
    frame.setIconImages(
        Stream.of(20, 32, 64).map(side -> BoardImages.swatch(side, side, icon)).toList());
    Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Dimension wanted = Widgets.size(1340, 820);
    frame.setSize(Math.min(wanted.width, room.width), Math.min(wanted.height, room.height));
    frame.setMinimumSize(Widgets.size(540, 420));
    frame.setLocationRelativeTo(null);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    return frame;
  }

  private Screen newScreen() {
    Texts texts = new Texts(preferences.get(Setting.LANGUAGE));
    return new Screen(new Context(frame, controller, preferences, texts));
  }

  /** Shows the window, and runs a task once it has been closed. */
  void show(Runnable onClosed) {
    controller.listen(this::handle);
    preferences.onChange(this::applySettings);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent request) {
            screen.transfers().exit(keep -> close(keep, onClosed));
          }
        });
    applySettings(preferences.settings());
    frame.setVisible(true);
    screen.focusBoard();
    modalPause.start();
    if (recovered != null) {
      EventQueue.invokeLater(() -> explain(recovered));
    }
  }

  private void explain(Recovered back) {
    if (back.source() != Recovered.Source.SAME) {
      context()
          .dialogs()
          .inform(
              "recovered",
              Widgets.paragraph(
                  context().texts().of("recovered", back.source(), back.sourceName()), 420));
    } else if (!back.stored().wasClosed() && !back.stored().isSaved() && !controller.isPaused()) {
      screen.status().announce(context().text("recovered.same"));
    }
  }

  /** Opens a file of games, as the menu does. */
  void open(Path file) {
    screen.transfers().open(file);
  }

  /** Starts a game against the computer. Null stands for the last game's rules or size. */
  void start(@Nullable Rules rules, @Nullable BoardSize size) {
    screen.transfers().leave(() -> controller.start(usualGame(rules, size)));
  }

  Context context() {
    return screen.context();
  }

  void close(boolean keepUnfinished, Runnable onStored) {
    modalPause.close();
    autosaver.close(keepUnfinished, onStored);
    controller.close();
    speaker.close();
    frame.dispose();
  }

  private void handle(Event event) {
    screen.show(event);
    if (preferences.get(Setting.EFFECTS)) {
      soundOf(event, controller.session()).ifPresent(speaker::play);
    }
  }

  static Optional<Sound> soundOf(Event event, Session session) {
    if (event == Event.Plain.ENDED) {
      Optional<Side> winner = session.live().result().flatMap(RecordedResult::winner);
      boolean lost = session.loneHuman().isPresent() && !session.loneHuman().equals(winner);
      return Optional.of(winner.isEmpty() ? Sound.DRAW : lost ? Sound.LOSS : Sound.WIN);
    }
    if (event instanceof Event.Refused) {
      return Optional.of(Sound.REFUSAL);
    }
    return event == Event.Plain.MOVED ? Optional.of(Sound.STONE) : Optional.empty();
  }

  private void applySettings(DemoSettings before) {
    DemoSettings now = preferences.settings();
    if (now.differs(before, Look.SETTINGS)) {
      Look.install(now);
      SwingUtilities.updateComponentTreeUI(frame);
    }
    if (now.differs(before, Look.SETTINGS) || now.differs(before, Preferences.THEME)) {
      screen = newScreen();
    }
    speaker.setMusic(now.get(Setting.MUSIC));
    screen.show(Event.Plain.CHANGED);
  }
}
