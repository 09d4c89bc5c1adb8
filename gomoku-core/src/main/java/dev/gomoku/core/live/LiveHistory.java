package dev.gomoku.core.live;

import com.google.common.collect.ImmutableList;
import dev.gomoku.core.opening.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has happened in a live game. A game shares it with the games that it came from. */
final class LiveHistory {
  static final String FIRST_SEAT = "1";
  static final String SECOND_SEAT = "2";
  static final String SERVER = "0";

  private final @Nullable LiveHistory earlier;
  private final @Nullable LiveEvent event;

  /** The latest entry as a field of the game's text. */
  private final String field;

  final Instant time;
  final int textLength;
  final boolean hasRulings;

  LiveHistory(Instant start) {
    this.earlier = null;
    this.event = null;
    this.field = "";
    this.time = start;
    this.textLength = 0;
    this.hasRulings = false;
  }

  private LiveHistory(
      LiveHistory earlier, @Nullable LiveEvent event, String actor, Object deed, Instant time) {
    this.earlier = earlier;
    this.event = event;
    this.field = ";" + actor + " " + Duration.between(earlier.time, time).toMillis() + " " + deed;
    this.time = time;
    this.textLength = earlier.textLength + field.length();
    this.hasRulings = earlier.hasRulings || event == null;
  }

  LiveHistory plus(LiveEvent next) {
    String actor = next.seat() == Seat.FIRST ? FIRST_SEAT : SECOND_SEAT;
    return new LiveHistory(this, next, actor, next.action(), next.time());
  }

  LiveHistory plus(Ruling ruling, Instant now) {
    return new LiveHistory(this, null, SERVER, ruling, now);
  }

  List<LiveEvent> events() {
    ImmutableList.Builder<LiveEvent> events = ImmutableList.builder();
    for (LiveHistory entry : inOrder()) {
      if (entry.event != null) {
        events.add(entry.event);
      }
    }
    return events.build();
  }

  String text() {
    StringBuilder text = new StringBuilder(textLength);
    inOrder().forEach(entry -> text.append(entry.field));
    return text.toString();
  }

  private List<LiveHistory> inOrder() {
    ImmutableList.Builder<LiveHistory> latestFirst = ImmutableList.builder();
    for (LiveHistory entry = this; entry != null; entry = entry.earlier) {
      latestFirst.add(entry);
    }
    return latestFirst.build().reverse();
  }
}
