package dev.gomoku.ai.protocol.client;

import com.google.common.collect.Comparators;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.protocol.wire.ProtocolText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts positions and limits into the protocol's terms, for one game of an outside brain. */
public final class BrainRequests {
  /** The protocol has no way to say that a move's time is not limited. */
  static final Duration TIME_WHEN_UNLIMITED = Duration.ofMinutes(1);

  // Half the range of an int, to leave a brain room for its own sums.
  private static final Duration LONGEST = Duration.ofMillis(Integer.MAX_VALUE / 2);
  private static final long NO_DEPTH_LIMIT = 99;

  private final Map<String, Long> sent = new LinkedHashMap<>();
  private long matchMillis;

  /** Returns the most that the limits let one move take. */
  static Duration allowance(Limits limits) {
    Duration clock = limits.clockRemaining().orElse(LONGEST);
    Duration move = limits.moveTime().orElse(limits.clockRemaining().orElse(TIME_WHEN_UNLIMITED));
    return Comparators.min(LONGEST, Comparators.min(move, clock));
  }

  /** Makes the next request repeat every limit. */
  void newGame() {
    matchMillis = 0;
    sent.replaceAll((key, value) -> -1L);
  }

  /** Returns INFO lines for the time left, and for the limits that have changed. */
  List<String> infos(Limits limits) {
    long left =
        limits.clockRemaining().map(BrainRequests::millis).orElse(ProtocolText.UNLIMITED_TIME_LEFT);
    // Zero means that there is no clock, so an empty clock is sent as 1 ms.
    matchMillis =
        limits.clockRemaining().isPresent() ? Math.max(Math.max(1, matchMillis), left) : 0;
    List<String> lines = new ArrayList<>();
    addIfChanged(lines, "timeout_turn", allowance(limits).toMillis());
    addIfChanged(lines, "timeout_match", matchMillis);
    addExtension(lines, "time_increment", millis(limits.clockIncrement()), 0);
    addExtension(lines, "max_node", limits.maxNodes().orElse(0), 0);
    addExtension(lines, "max_depth", limits.maxDepth().orElse(0), NO_DEPTH_LIMIT);
    lines.add("INFO time_left " + left);
    return lines;
  }

  // Keys beyond the standard are not sent until they are needed.
  private void addExtension(List<String> lines, String key, long value, long unset) {
    if (value > 0 || sent.containsKey(key)) {
      addIfChanged(lines, key, value > 0 ? value : unset);
    }
  }

  private void addIfChanged(List<String> lines, String key, long value) {
    if (!Long.valueOf(value).equals(sent.put(key, value))) {
      lines.add("INFO " + key + " " + value);
    }
  }

  private static long millis(Duration time) {
    return Comparators.min(LONGEST, time).toMillis();
  }
}
