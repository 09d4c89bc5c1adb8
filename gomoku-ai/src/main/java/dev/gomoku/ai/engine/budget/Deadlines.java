package dev.gomoku.ai.engine.budget;

import java.time.Duration;

/** Turns a time limit into the nanoseconds that a search may run. */
public final class Deadlines {
  /** Any longer time is taken to be this, so that no sum of times overflows. */
  public static final Duration LONGEST_TIME = Duration.ofDays(365);

  // Kept back for building the answer, and for a thread that is not scheduled at once.
  private static final long LEAST_RESERVE_NANOS = 1_000_000;
  private static final long MOST_RESERVE_NANOS = 15_000_000;
  private static final int RESERVE_DIVISOR = 40;

  private Deadlines() {}

  public static long nanos(Duration time) {
    return (time.compareTo(LONGEST_TIME) < 0 ? time : LONGEST_TIME).toNanos();
  }

  /** Returns when to end, for the answer to be out within the time. */
  public static long within(Duration time) {
    long nanos = nanos(time);
    return nanos - Math.min(MOST_RESERVE_NANOS, LEAST_RESERVE_NANOS + nanos / RESERVE_DIVISOR);
  }
}
