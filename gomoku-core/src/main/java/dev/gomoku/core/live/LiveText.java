package dev.gomoku.core.live;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.Printable;
import dev.gomoku.core.support.TextLimit;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.zip.CRC32;

/** A live game as one line: its terms and its events, which are played again to restore it. */
final class LiveText {
  private static final String NAME = "gomoku-live";
  private static final ImmutableList<String> VERSIONS = ImmutableList.of("1", "2");
  private static final String SECOND_CLOCK = "second-clock";
  private static final String TAKE_BACKS = "take-backs";
  private static final String NO_PROTOCOL = "none";
  private static final String CHECK = ";check ";
  private static final int LONGEST_CAUSE = 300;

  /**
   * The length that the events may reach while pauses are still taken. The rest of the limit holds
   * the terms, and the moves and passes that fill the largest board. So a game's text can always be
   * read again.
   */
  static final int ROOM_FOR_PAUSES = TextLimit.LONGEST - 50_000;

  /** Offers and requests stop earlier, so that the players cannot keep a server from pausing. */
  static final int ROOM_FOR_PROPOSALS = ROOM_FOR_PAUSES - 30_000;

  /** What a file or a form may add around the line, a byte order mark included. */
  private static final CharMatcher MARGIN = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private final Deque<String> fields;

  private LiveText(String text) {
    this.fields = new ArrayDeque<>(Splitter.on(';').splitToList(text));
  }

  static String format(LiveGame live) {
    Terms terms = live.terms();
    String body =
        (NAME + " " + version(live))
            + (";rule " + terms.first().rules().id())
            + (";size " + terms.first().size())
            + (";from " + Notation.formatGame(terms.first()))
            + (";protocol " + (terms.protocol() == null ? NO_PROTOCOL : terms.protocol().id()))
            + (";clock " + terms.firstClock())
            + (terms.clocksDiffer() ? ";" + SECOND_CLOCK + " " + terms.secondClock() : "")
            + (terms.takeBacks() == null ? "" : ";" + TAKE_BACKS + " " + terms.takeBacks())
            + (";passing " + terms.passing())
            + (";fouls-lose " + terms.foulsLose())
            + (";start " + terms.start())
            + live.history().text()
            + (";now " + Duration.between(live.history().time, live.time()).toMillis());
    return body + CHECK + checksum(body);
  }

  /** The lowest that holds the game, so that servers of two releases can share a database. */
  private static int version(LiveGame live) {
    Terms terms = live.terms();
    boolean needsSecond =
        terms.clocksDiffer()
            || terms.takeBacks() != null
            || terms.protocol() == OpeningProtocol.SWAP1
            || live.history().hasRulings;
    return needsSecond ? 2 : 1;
  }

  /** The CRC-32 in hexadecimal, its lowest byte first. */
  private static String checksum(String body) {
    CRC32 crc = new CRC32();
    byte[] bytes = body.getBytes(UTF_8);
    crc.update(bytes, 0, bytes.length);
    return Strings.padStart(
        Integer.toHexString(Integer.reverseBytes((int) crc.getValue())), 8, '0');
  }

  static LiveGame parse(String stored) {
    TextLimit.check(stored.length(), "the live game's text");
    String text = MARGIN.trimFrom(stored);
    checkArgument(
        text.startsWith(NAME + " "), "this is not a live game's text, which starts with %s", NAME);
    String version = new LiveText(text).take(NAME);
    checkArgument(
        VERSIONS.contains(version),
        "the live game has format %s, and this release reads %s",
        Printable.oneLine(Ascii.truncate(version, 12, "...")),
        String.join(" and ", VERSIONS));
    int end = text.lastIndexOf(CHECK);
    checkArgument(end >= 0, "the live game's text is cut off: it has no checksum");
    String body = text.substring(0, end);
    checkArgument(
        text.substring(end).equals(CHECK + checksum(body)),
        "the live game's text is damaged: its checksum does not match");
    try {
      return new LiveText(body).read();
    } catch (IllegalArgumentException | DateTimeException | ArithmeticException e) {
      throw new IllegalArgumentException(
          "the live game's text is damaged: "
              + Printable.oneLine(
                  Ascii.truncate(String.valueOf(e.getMessage()), LONGEST_CAUSE, "...")),
          e);
    }
  }

  private LiveGame read() {
    take(NAME);
    LiveGame live = readStart();
    while (!fields.isEmpty() && !isNext("now")) {
      List<String> parts = Splitter.on(' ').limit(3).splitToList(fields.removeFirst());
      checkArgument(parts.size() == 3, "an event needs a seat, a time and an action");
      live = replay(live, parts.get(0), parts.get(2), later(live, parts.get(1)));
    }
    LiveGame restored = live.at(later(live, take("now")));
    checkArgument(fields.isEmpty(), "it goes on after its end");
    return restored;
  }

  private static LiveGame replay(LiveGame live, String actor, String deed, Instant time) {
    return switch (actor) {
      case LiveHistory.FIRST_SEAT -> live.apply(Seat.FIRST, LiveAction.parse(deed), time);
      case LiveHistory.SECOND_SEAT -> live.apply(Seat.SECOND, LiveAction.parse(deed), time);
      case LiveHistory.SERVER ->
          switch (JsonInput.constant(Ruling.values(), deed)) {
            case PAUSE -> live.pause(time);
            case RESUME -> live.resume(time);
            case ABORT -> live.abort(time);
          };
      default -> throw new IllegalArgumentException("an event needs a seat, a time and an action");
    };
  }

  private LiveGame readStart() {
    Rules rules = Rules.parse(take("rule"));
    BoardSize size = BoardSize.parse(take("size"));
    LiveGame.Builder builder =
        LiveGame.builder().from(Notation.parseGame(take("from"), rules, size));
    String protocol = take("protocol");
    builder
        .protocol(protocol.equals(NO_PROTOCOL) ? null : OpeningProtocol.parse(protocol))
        .clock(TimeControl.parse(take("clock")));
    if (isNext(SECOND_CLOCK)) {
      builder.clock(Seat.SECOND, TimeControl.parse(take(SECOND_CLOCK)));
    }
    if (isNext(TAKE_BACKS)) {
      builder.takeBacks(Integer.parseInt(take(TAKE_BACKS)));
    }
    return builder
        .passing(takeFlag("passing"))
        .foulsLose(takeFlag("fouls-lose"))
        .start(Instant.parse(take("start")));
  }

  private static Instant later(LiveGame live, String millis) {
    return live.time().plusMillis(Long.parseLong(millis));
  }

  private boolean takeFlag(String name) {
    String flag = take(name);
    checkArgument(flag.equals("true") || flag.equals("false"), "'%s' must be true or false", name);
    return flag.equals("true");
  }

  private boolean isNext(String name) {
    return !fields.isEmpty() && fields.getFirst().startsWith(name + " ");
  }

  private String take(String name) {
    checkArgument(isNext(name), "'%s' is missing", name);
    return fields.removeFirst().substring(name.length() + 1);
  }
}
