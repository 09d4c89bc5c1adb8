package dev.gomoku.ai.players.request;

import dev.gomoku.ai.StopSignal;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs work on a daemon thread of its own, and tells it when its future is no longer wanted. */
public final class DaemonTasks {
  private DaemonTasks() {}

  public static <T> CompletableFuture<T> run(String threadName, Function<StopSignal, T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Thread thread =
        new Thread(
            () -> {
              try {
                result.complete(work.apply(result::isDone));
              } catch (Throwable failure) {
                result.completeExceptionally(failure);
              }
            },
            threadName);
    thread.setDaemon(true);
    thread.start();
    return result;
  }

  /** As {@link #run}, for work that has no result. */
  public static CompletableFuture<Void> start(String threadName, Consumer<StopSignal> work) {
    CompletableFuture<Void> done = new CompletableFuture<>();
    CompletableFuture<?> unused =
        run(
                threadName,
                never -> {
                  work.accept(done::isDone);
                  return done.complete(null);
                })
            .exceptionally(done::completeExceptionally);
    return done;
  }
}
