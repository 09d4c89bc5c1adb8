package dev.gomoku.arena.threads;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A pool of threads, none of which outlives it. */
public final class Workers implements AutoCloseable {
  private final ExecutorService threads;

  public Workers(int count) {
    this.threads = Executors.newFixedThreadPool(count);
  }

  public <T> Future<T> submit(Callable<T> task) {
    return threads.submit(task);
  }

  public Future<?> submit(Runnable task) {
    return threads.submit(task);
  }

  /** Waits for a task, and throws what it threw. */
  public static <T> T resultOf(Future<T> task) throws InterruptedException {
    return resultOf(task, RuntimeException.class);
  }

  /** As the other {@code resultOf}, for a task that declares an exception. */
  public static <T, X extends Exception> T resultOf(Future<T> task, Class<X> declared)
      throws X, InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      Throwables.throwIfInstanceOf(cause, declared);
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }

  /** Interrupts the unfinished tasks, and waits for them to end. */
  @Override
  public void close() {
    threads.shutdownNow();
    Uninterruptibles.awaitTerminationUninterruptibly(threads);
  }
}
