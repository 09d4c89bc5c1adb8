package dev.gomoku.demo;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import dev.gomoku.demo.config.ConfigFolder;
import dev.gomoku.demo.play.Participant;
import dev.gomoku.demo.window.GameWindows;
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
   * Opens the window, with one more for each that was killed with unsaved work, and waits until all
   * are closed. Do not call it on Swing's event thread.
   *
   * @param record a file to open, or null for the unfinished game or else a new one
   * @param rules the rules of a new game, or null for those of the last
   * @param size the board of a new game, or null for that of the last
   * @throws IllegalStateException if there is no display, or the window cannot be opened on it
   * @throws InterruptedException if the wait is interrupted, which leaves the window open
   */
  public static void run(@Nullable Path record, @Nullable Rules rules, @Nullable BoardSize size)
      throws InterruptedException {
    // Quitting on a Mac then closes the window, which offers to save.
    System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    if (!hasDisplay()) {
      throw new IllegalStateException(
          "there is no display to open a window on; 'gomoku play' plays in the terminal");
    }
    boolean forAnotherGame = record != null || rules != null || size != null;
    GameWindows windows =
        new GameWindows(ConfigFolder.find(), forAnotherGame, Participant::newStrategy);
    CountDownLatch closed = new CountDownLatch(1);
    try {
      EventQueue.invokeAndWait(() -> windows.show(record, rules, size, closed::countDown));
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
