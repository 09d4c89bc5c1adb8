package dev.gomoku.core.records.tree;

import static com.google.common.base.Preconditions.checkState;

import dev.gomoku.core.records.common.GameSource;
import dev.gomoku.core.records.common.ReadContext;
import dev.gomoku.core.records.common.RecordProblem;
import java.util.Locale;

/** Turns a tree or an index that is too large for the heap into an error that says what to do. */
public final class HeapRoom {
  private HeapRoom() {}

  /**
   * Also covers a heap that is full of other things. The source must keep no tree in a field, so
   * that the memory is free again once it has thrown.
   */
  public static GameSource guard(GameSource games, ReadContext context) {
    return () -> {
      try {
        return games.next();
      } catch (OutOfMemoryError full) {
        throw tooSmall(context);
      }
    };
  }

  /** A tree that took more would leave the collector running without pause. */
  static long forOneTree(ReadContext context) {
    return context.heap().orElse(Long.MAX_VALUE) / 8 * 7;
  }

  static RecordProblem tooSmall(ReadContext context) {
    if (!context.heap().isPresent()) {
      return context.error("out of memory: the tree does not fit in the heap");
    }
    return context.error(advice("the tree", context.heap().getAsLong()));
  }

  /**
   * Throws {@link IllegalStateException} if the heap is nearly full of what is still in use. Going
   * on would stall the whole program in the collector, long before any error.
   */
  public static void checkRoomFor(String what) {
    if (isNearlyFull()) {
      System.gc();
      checkState(!isNearlyFull(), advice(what, Runtime.getRuntime().maxMemory()));
    }
  }

  private static boolean isNearlyFull() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 8 * 7;
  }

  private static String advice(String what, long heap) {
    long gigabytes = 1 + (heap >> 29);
    return String.format(
        Locale.ROOT,
        "out of memory: %s does not fit in Java's heap of %d MB. Give Java more with"
            + " -Xmx, as in GOMOKU_JAVA_OPTS=-Xmx%dg for the gomoku command",
        what,
        heap >> 20,
        gigabytes);
  }
}
