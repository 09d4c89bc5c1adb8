package dev.gomoku.demo.window;

import dev.gomoku.demo.play.RecordFile;
import java.awt.Cursor;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javax.swing.SwingWorker;

/** Reads a file of games off the event thread, as a large one takes seconds. */
record Loading(Context context, Path file) {
  void start(Callable<RecordFile> reading, Consumer<RecordFile> onRead) {
    context.frame().setCursor(Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR));
    new SwingWorker<RecordFile, Void>() {
      @Override
      protected RecordFile doInBackground() throws Exception {
        return reading.call();
      }

      @Override
      protected void done() {
        context.frame().setCursor(Cursor.getDefaultCursor());
        if (!context.frame().isDisplayable()) {
          return;
        }
        try {
          onRead.accept(get());
        } catch (ExecutionException | InterruptedException e) {
          context
              .dialogs()
              .error(
                  context.text("open.failed", file.getFileName()),
                  Objects.requireNonNullElse(e.getCause(), e));
        }
      }
    }.execute();
  }
}
