package dev.gomoku.demo;

import dev.gomoku.ai.Level;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import dev.gomoku.demo.settings.ConfigFolder;
import dev.gomoku.demo.settings.SettingsFile;
import dev.gomoku.demo.window.GameWindow;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/** Starts the desktop game, from any thread but Swing's. */
public final class Demo {
  private Demo() {}

  /**
   * Runs the game until its window is closed. The one argument, if any, is a record to open.
   *
   * @throws InterruptedException if the wait is interrupted
   */
  public static void main(String[] args) throws InterruptedException {
    if (args.length > 1 || (args.length == 1 && args[0].startsWith("-"))) {
      System.err.println("usage: java -jar gomoku-demo.jar [RECORD]");
      System.exit(2);
    }
    try {
      run(args.length == 0 ? null : Path.of(args[0]), null, null);
      System.exit(0);
    } catch (IllegalStateException | IllegalArgumentException e) {
      System.err.println("gomoku: " + e.getMessage());
      System.exit(1);
    }
  }

  /**
   * Opens the window and waits until it is closed. Do not call it on Swing's event thread.
   *
   * @param record a file to open, or null to start with a game against the computer
   * @param rules that game's rules, or null for those of the last game
   * @param size that game's board, or null for that of the last game
   * @throws IllegalStateException if there is no display, or the window cannot be opened on it
   * @throws InterruptedException if the wait is interrupted, which leaves the window open
   */
  public static void run(@Nullable Path record, @Nullable Rules rules, @Nullable BoardSize size)
      throws InterruptedException {
    // Quitting on a Mac then closes the window, which asks about an unfinished game.
    System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    if (!hasDisplay()) {
      throw new IllegalStateException(
          "there is no display to open a window on; 'gomoku play' plays in the terminal");
    }
    CountDownLatch closed = new CountDownLatch(1);
    try {
      EventQueue.invokeAndWait(
          () -> {
            SettingsFile settings = new SettingsFile(ConfigFolder.find());
            GameWindow window = new GameWindow(settings, rules, size, Level::newStrategy);
            window.show(closed::countDown);
            if (record != null) {
              window.open(record);
            }
          });
    } catch (InvocationTargetException e) {
      throw new IllegalStateException("the window cannot be opened: " + e.getCause(), e);
    }
    closed.await();
  }

  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError unreachable) {
      // The display that is named does not answer, or this Java was installed without windows.
      return false;
    }
  }
}
