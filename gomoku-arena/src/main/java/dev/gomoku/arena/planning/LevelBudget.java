package dev.gomoku.arena.planning;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Ints;
import dev.gomoku.ai.BookName;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds out from its moves whether a match's limits kept a level from its own search. */
public final class LevelBudget {
  private static final long TABLE_BYTES_PER_NODE = 16;

  // A cold JVM costs the first few moves some nodes, which changes no rating.
  private static final double TOLERATED_SHARE = 0.02;

  // The engine keeps a reserve of a move's time, and starts no new depth late in a clock's share.
  private static final long RESERVE_MICROS = 1_000;
  private static final double SHARE_OF_MOVE_TIME = 0.95;
  private static final double SHARE_OF_CLOCK_TIME = 0.55;

  private final Level level;
  private final String name;
  private final int number;
  private final Limits limits;
  private final @Nullable Long tableBytes;
  private long moves;
  private long cutShort;

  private LevelBudget(Level level, Plan plan, int entrant) {
    this.level = level;
    this.name = plan.nameOf(entrant);
    this.number = entrant + 1;
    this.limits = plan.entrants().get(entrant).limits().toLimits();
    this.tableBytes = plan.tableBytes();
  }

  /** Returns nothing unless the entrant was entered as a level that searches. */
  public static Optional<LevelBudget> of(Plan plan, int entrant) {
    return levelNamed(String.valueOf(plan.entrants().get(entrant).strategy()))
        .filter(level -> level.nodes() > 0)
        .map(level -> new LevelBudget(level, plan, entrant));
  }

  static Optional<Level> levelNamed(String strategy) {
    String name = BookName.withoutBooks(strategy);
    try {
      // A bare number is a level to Level, but is no strategy's name.
      return Ints.tryParse(name.trim()) == null
          ? Optional.of(Level.valueOf(name))
          : Optional.empty();
    } catch (IllegalArgumentException noLevel) {
      return Optional.empty();
    }
  }

  /** Takes the time, depth and nodes of each of the level's answers in one game. */
  public void addGame(
      List<Long> micros, List<@Nullable Integer> depths, List<@Nullable Long> nodes) {
    Limits now = limits;
    for (int move = 0; move < micros.size(); move++) {
      Integer depth = depths.get(move);
      Long searched = nodes.get(move);
      moves++;
      if (depth != null && searched != null && isCutShort(now, micros.get(move), depth, searched)) {
        cutShort++;
      }
      now = after(now, Duration.of(micros.get(move), ChronoUnit.MICROS));
    }
  }

  private boolean isCutShort(Limits now, long micros, int depth, long nodes) {
    double share = now.budget().equals(now.moveTime()) ? SHARE_OF_MOVE_TIME : SHARE_OF_CLOCK_TIME;
    boolean outOfTime =
        now.budget()
            .filter(time -> micros + RESERVE_MICROS >= share * Durations.nanos(time) / 1e3)
            .isPresent();
    return nodes < level.nodes()
        && (outOfTime
            || nodes >= now.maxNodes().orElse(Long.MAX_VALUE)
            || depth >= now.maxDepth().orElse(Integer.MAX_VALUE));
  }

  private static Limits after(Limits before, Duration taken) {
    Duration increment = before.clockIncrement();
    return before
        .clockRemaining()
        .map(left -> Comparators.max(Duration.ZERO, left.plus(increment).minus(taken)))
        .map(left -> before.withClock(left, increment))
        .orElse(before);
  }

  /** Says that the level played below its strength, and how to change that, if it did. */
  public Optional<String> warning() {
    String weaker = name + " played below the strength of " + level.toString().replace(':', ' ');
    if (cutShort > TOLERATED_SHARE * moves) {
      return Optional.of(
          String.format(
              Locale.ROOT,
              "%s, which searches %,d nodes a move: its limit (%s) cut %,d of its %,d moves short."
                  + " To give it its own budget, use --entrant %d:nodes=%d in 'gomoku match', or"
                  + " withLimits(Limits.none()) from Java.",
              weaker,
              level.nodes(),
              limits,
              cutShort,
              moves,
              number,
              level.nodes()));
    }
    long needed = TABLE_BYTES_PER_NODE * level.nodes();
    if (moves > 0 && tableBytes != null && tableBytes < needed) {
      return Optional.of(
          String.format(
              Locale.ROOT,
              "%s, whose table takes %,d bytes: the match allows %,d. Raise --hash, or from Java"
                  + " tableBytes.",
              weaker,
              needed,
              tableBytes));
    }
    return Optional.empty();
  }
}
