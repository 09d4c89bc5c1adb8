package dev.gomoku.arena.refereeing;

import com.google.common.collect.Sets;
import dev.gomoku.ai.protocol.BrainException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the failures of the machine and of our own code from those of an entrant. */
final class Blame {
  private static final String OUT_OF_MEMORY =
      "out of memory: give Java more (-Xmx), or use smaller tables or fewer games at once";

  // Java has no types for these.
  private static final Pattern SYSTEM_SHORTAGE =
      Pattern.compile(
          "No space left on device|Disk quota exceeded|not enough space on the disk"
              + "|Too many open files|Cannot allocate memory");
  private static final Pattern PLATFORM = Pattern.compile("(java|jdk|sun|com\\.google)\\..*");
  private static final Pattern LIBRARY = Pattern.compile("dev\\.gomoku\\.(core|ai)\\..*");
  private static final String ENGINE = "dev.gomoku.ai.engine.";

  private Blame() {}

  /**
   * Says what ran out, if that is behind a throwable, however it was wrapped. All games share the
   * heap and the disk, so whoever asked last is not at fault.
   */
  static Optional<String> shortageBehind(Throwable thrown) {
    return shortageBehind(thrown, Sets.newIdentityHashSet());
  }

  private static Optional<String> shortageBehind(@Nullable Throwable thrown, Set<Throwable> seen) {
    // A brain's message quotes its own process, which has a heap of its own.
    if (thrown == null || thrown instanceof BrainException || !seen.add(thrown)) {
      return Optional.empty();
    }
    String message = String.valueOf(thrown.getMessage());
    // A class that could not be initialised keeps its cause as text alone.
    if (thrown instanceof OutOfMemoryError || message.contains(OutOfMemoryError.class.getName())) {
      return Optional.of(OUT_OF_MEMORY);
    }
    if (thrown instanceof IOException && SYSTEM_SHORTAGE.matcher(message).find()) {
      return Optional.of(message);
    }
    Optional<String> found = shortageBehind(thrown.getCause(), seen);
    for (Throwable suppressed : thrown.getSuppressed()) {
      found = found.or(() -> shortageBehind(suppressed, seen));
    }
    return found;
  }

  /** Tells whether our search broke, rather than refused a call or ran an entrant's code. */
  static boolean isBugInOurSearch(Throwable thrown) {
    if (thrown instanceof IllegalArgumentException
        || thrown instanceof IllegalStateException
        || thrown instanceof StackOverflowError) {
      return false;
    }
    return Arrays.stream(thrown.getStackTrace())
        .map(StackTraceElement::getClassName)
        .takeWhile(name -> PLATFORM.matcher(name).matches() || LIBRARY.matcher(name).matches())
        .anyMatch(name -> name.startsWith(ENGINE));
  }

  /** Adds the first place outside the JDK and Guava, which is where an author would look. */
  static String describe(Throwable thrown) {
    return thrown
        + Arrays.stream(thrown.getStackTrace())
            .filter(frame -> !PLATFORM.matcher(frame.getClassName()).matches())
            .findFirst()
            .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
  }
}
