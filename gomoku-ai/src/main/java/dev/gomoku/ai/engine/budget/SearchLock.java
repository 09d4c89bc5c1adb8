package dev.gomoku.ai.engine.budget;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** Lets one search run at a time, and makes no call wait longer than it wants to. */
public final class SearchLock {
  // A stop signal can only be asked.
  private static final long POLL_MILLIS = 2;

  private final ReentrantLock lock = new ReentrantLock();

  /** Takes the lock, unless it is busy until the caller gives up or is interrupted. */
  public boolean tryEnter(BooleanSupplier givesUp) {
    try {
      boolean entered = lock.tryLock();
      while (!entered && !givesUp.getAsBoolean()) {
        entered = lock.tryLock(POLL_MILLIS, MILLISECONDS);
      }
      return entered;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  public void enter() {
    lock.lock();
  }

  public void leave() {
    lock.unlock();
  }

  public boolean isHeldByCaller() {
    return lock.isHeldByCurrentThread();
  }
}
