package dev.gomoku.demo.play;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.function.Consumer;

/** Keeps an unfinished game, and any work that is not saved, in a {@link RecoveryStore}. */
public final class Autosaver {
  private final RecoveryStore store;
  private final Controller controller;
  private final BackgroundWorker worker;
  private Session seen;
  private Document seenDocument;

  /** Stores each change from now on, off the UI thread. */
  public Autosaver(
      RecoveryStore store, Controller controller, UiThread ui, Consumer<Throwable> onFailure) {
    this.store = store;
    this.controller = controller;
    this.worker = new BackgroundWorker("gomoku-autosave", ui, onFailure);
    this.seen = controller.session();
    this.seenDocument = controller.document();
    controller.listen(event -> update());
  }

  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  private void update() {
    if (controller.session() != seen || controller.document() != seenDocument) {
      seen = controller.session();
      seenDocument = controller.document();
      StoredSession now = StoredSession.of(controller);
      boolean worthKeeping = !now.isSaved() || seen.isUnfinished();
      // A state that was overtaken while it waited is skipped.
      worker.start(
          Duration.ZERO,
          overtaken -> overtaken.isRequested() || store(now, worthKeeping),
          done -> {});
    }
  }

  private boolean store(StoredSession now, boolean keep) {
    try {
      if (keep) {
        store.save(now);
      } else {
        store.clear();
      }
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Gives the store up, and then runs a task.
   *
   * @param keepUnfinished whether a game without a result stays for the next start; the user was
   *     asked about all other work
   */
  public void close(boolean keepUnfinished, Runnable onStored) {
    StoredSession last = StoredSession.of(controller).closed();
    worker.close(
        () -> {
          try (store) {
            store(last, keepUnfinished && last.session().isUnfinished());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          } finally {
            onStored.run();
          }
        });
  }
}
