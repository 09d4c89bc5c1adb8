package dev.gomoku.demo.window;

import java.awt.Cursor;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javax.swing.SwingWorker;

/** Reads or writes games off the event thread, as a large tree takes seconds. */
record FileWork(Context context, String failure) {
  <T> void start(Callable<T> work, Consumer<T> onDone) {
    start(context, work, onDone, cause -> context.dialogs().error(failure, cause));
  }

  static <T> void start(
      Context context, Callable<T> work, Consumer<T> onDone, Consumer<Throwable> onFailure) {
    context.frame().setCursor(Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR));
    new SwingWorker<T, Void>() {
      @Override
      protected T doInBackground() throws Exception {
        return work.call();
      }

      @Override
      protected void done() {
        context.frame().setCursor(Cursor.getDefaultCursor());
        try {
          if (context.frame().isDisplayable()) {
            onDone.accept(get());
          }
        } catch (ExecutionException | InterruptedException e) {
          onFailure.accept(Objects.requireNonNullElse(e.getCause(), e));
        }
      }
    }.execute();
  }
}
