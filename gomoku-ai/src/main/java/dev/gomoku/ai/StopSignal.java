package dev.gomoku.ai;

/**
 * Tells running work to finish early. It is polled often and from any thread, so it must be quick
 * and thread-safe, as {@code atomicBoolean::get} is.
 */
@FunctionalInterface
public interface StopSignal {
  /** Returns a signal that is never requested. */
  static StopSignal never() {
    return () -> false;
  }

  /** Tells whether the work should finish now. */
  boolean isRequested();
}
