package dev.gomoku.ai.players.seating;

import com.google.common.base.Throwables;
import dev.gomoku.ai.StopSignal;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * Gets an answer by a set time, whatever the work does. A stop signal is not enough for that: in a
 * new JVM a strategy loads classes, tables or a whole process before it first looks at the signal.
 */
public final class Deadline {
  private final long nanoTime;
  private volatile boolean stopped;

  Deadline(long nanoTime) {
    this.nanoTime = nanoTime;
  }

  /**
   * Does work on a daemon thread, and returns its answer or, at the deadline, the reserve. The work
   * is asked to stop then, and also if the caller is interrupted.
   */
  public <T> T await(Function<StopSignal, T> work, T reserve) {
    FutureTask<T> answer = new FutureTask<>(() -> work.apply(() -> stopped));
    Thread thread = new Thread(answer, "gomoku-seat");
    thread.setDaemon(true);
    thread.start();
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return answer.get(nanoTime - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
          stopped = true;
        }
      }
    } catch (TimeoutException e) {
      stopped = true;
      return reserve;
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw new IllegalStateException(e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
