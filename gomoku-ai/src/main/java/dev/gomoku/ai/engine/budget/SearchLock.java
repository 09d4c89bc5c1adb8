package dev.gomoku.ai.engine.budget;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets one search run at a time, and makes no call wait longer than it wants to. It is reentrant,
 * and made of a monitor because TeaVM has no {@code ReentrantLock}.
 */
public final class SearchLock {
  // A stop signal can only be asked.
  private static final long POLL_MILLIS = 2;

  private @Nullable Thread holder;
  private int holds;

  /** Takes the lock, unless it is busy until the caller gives up or is interrupted. */
  public boolean tryEnter(BooleanSupplier givesUp) {
    try {
      while (!enterIfFree()) {
        if (givesUp.getAsBoolean()) {
          return false;
        }
        waitBriefly();
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Takes the lock, and keeps any interrupt for later. */
  public void enter() {
    boolean interrupted = false;
    while (!tryEnter(() -> false)) {
      interrupted |= Thread.interrupted();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized boolean enterIfFree() {
    if (holder != null && !isHeldByCaller()) {
      return false;
    }
    holder = Thread.currentThread();
    holds++;
    return true;
  }

  @SuppressWarnings("WaitNotInLoop") // The caller loops, and asks its signal outside the monitor.
  private synchronized void waitBriefly() throws InterruptedException {
    if (holder != null) {
      wait(POLL_MILLIS);
    }
  }

  public synchronized void leave() {
    if (--holds == 0) {
      holder = null;
      notifyAll();
    }
  }

  public synchronized boolean isHeldByCaller() {
    return Thread.currentThread().equals(holder);
  }
}
