package dev.gomoku.demo.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.gomoku.ai.Strategy;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.demo.play.Controller;
import dev.gomoku.demo.play.Document;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.Setup;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.settings.SettingsFile;
import dev.gomoku.demo.text.Language;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.Window;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real window to test, with settings of its own, in English and silent. */
abstract class OnScreen {
  @TempDir Path folder;
  User user;
  GameWindow window;
  // Plays a1, a2, a3 and so on.
  private final Strategy computer = (position, context) -> position.legalMoves().get(0);
  volatile boolean closed;
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();

  @BeforeEach
  void openFirstWindow() throws Exception {
    assumeFalse(
        GraphicsEnvironment.isHeadless(),
        "the window tests need a display, such as xvfb-run gives");
    assumeTrue(
        Toolkit.getDefaultToolkit().isFrameStateSupported(Frame.MAXIMIZED_BOTH),
        "the window tests need a window manager to pass the focus on, such as openbox");
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    user = new User();
    new SettingsFile(folder)
        .save(
            DemoSettings.DEFAULTS
                .with(Setting.LANGUAGE, Language.ENGLISH)
                .with(Setting.EFFECTS, false));
    openWindow();
  }

  void openWindow() {
    closed = false;
    onEventThread(
        () -> {
          GameWindows all = new GameWindows(folder, false, player -> computer);
          all.show(null, null, null, () -> closed = true);
          window = all.windows().get(0);
        });
    user.awaitFocusOn("board");
  }

  @AfterEach
  void closeWindows() {
    if (window != null) {
      closeWindow();
      onEventThread(() -> Arrays.stream(Window.getWindows()).forEach(Window::dispose));
    }
    Thread.setDefaultUncaughtExceptionHandler(null);
    assertThat(uncaught).isEmpty();
  }

  /** Closes without a question, and waits until the last file has been written. */
  void closeWindow() {
    onEventThread(() -> window.close(true, () -> closed = true));
    user.await(() -> closed);
  }

  Controller controller() {
    return window.context().controller();
  }

  void twoHumansAfter(Rules rules, String moves) {
    onEventThread(
        () ->
            controller()
                .start(
                    Session.start(Setup.BY_HAND, Game.start(rules).play(moves)), Document.UNSAVED));
  }

  void awaitMoves(String moves) {
    user.await(() -> controller().shown().toString(), moves);
  }

  static void onEventThread(Runnable task) {
    User.onEventThread(Executors.callable(task));
  }
}
