package dev.gomoku.arena.refereeing;

import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.protocol.BrainException;
import dev.gomoku.ai.protocol.OutsideBrain;
import dev.gomoku.arena.Ending;
import dev.gomoku.arena.planning.Durations;
import dev.gomoku.arena.planning.MatchFailure;
import dev.gomoku.arena.refereeing.Watchdog.Watch;
import dev.gomoku.arena.storage.GameEntry.PlayerEntry;
import dev.gomoku.core.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One entrant in one game: its strategy, its clock and the record of its answers. */
final class SeatedPlayer {
  private final RunResources resources;
  private final Contender contender;
  private final long seed;
  private final List<Long> micros = new ArrayList<>();
  private final List<@Nullable Integer> depths = new ArrayList<>();
  private final List<@Nullable Long> nodes = new ArrayList<>();
  private @Nullable Strategy strategy;
  private long clockNanos;
  private boolean faulted;
  private volatile @Nullable Analysis lastReport;

  SeatedPlayer(RunResources resources, Contender contender, long seed) {
    this.resources = resources;
    this.contender = contender;
    this.seed = seed;
    this.clockNanos = contender.limits().clockRemaining().map(Durations::nanos).orElse(0L);
  }

  /** Makes and prepares the strategy, off the clock. */
  void sitDown(Watch watch) throws Fault {
    if (contender.isDisqualified()) {
      throw new Fault(Ending.DISQUALIFIED, "it hung in an earlier game");
    }
    long start = resources.now();
    Strategy made = call(watch, start, resources.timeout(), contender::takeStrategy);
    strategy = made;
    StopSignal hurry = resources.stopAt(start + resources.timeout());
    call(
        watch,
        start,
        resources.timeout(),
        () -> {
          made.prepare(resources.conditions(), hurry);
          return made;
        });
  }

  /** Returns the strategy's answer, if it comes in time. */
  <T> T ask(Watch watch, Game game, BiFunction<Strategy, SearchContext, T> question) throws Fault {
    Strategy asked = requireNonNull(strategy);
    Limits limits = currentLimits();
    long allowed = allowedNanos(limits);
    lastReport = null;
    long start = resources.now();
    // The protocol has no standard way to stop a brain, which has been told its time anyway.
    StopSignal stop = isOutsideBrain() ? resources::isCancelled : resources.stopAt(start + allowed);
    SearchContext context =
        SearchContext.of(game, limits)
            .withSeed(seed)
            .withStop(stop)
            .withListener(report -> lastReport = report);
    try {
      T answer = call(watch, start, allowed, () -> question.apply(asked, context));
      charge(resources.now() - start);
      return answer;
    } catch (Fault fault) {
      charge(resources.now() - start);
      throw fault;
    }
  }

  /** Returns the score that came with the last answer. */
  Optional<Score> lastScore() {
    return Optional.ofNullable(lastReport).flatMap(Analysis::judgement);
  }

  boolean isOutsideBrain() {
    // A book may stand in front of it.
    return strategy instanceof OutsideBrain || (strategy != null && contender.isOutsideBrain());
  }

  private Limits currentLimits() {
    Limits limits = contender.limits();
    return limits.clockRemaining().isEmpty()
        ? limits
        : limits.withClock(Duration.ofNanos(Math.max(0, clockNanos)), limits.clockIncrement());
  }

  /** The clock may be below zero, so that the margin is granted once a game and not each move. */
  private long allowedNanos(Limits limits) {
    if (limits.clockRemaining().isEmpty()) {
      return limits.moveTime().map(Durations::nanos).orElse(resources.timeout());
    }
    return Math.min(clockNanos, limits.moveTime().map(Durations::nanos).orElse(Long.MAX_VALUE));
  }

  private void charge(long nanos) {
    Analysis report = lastReport;
    micros.add(TimeUnit.NANOSECONDS.toMicros(Math.max(0, nanos)));
    depths.add(report == null ? null : report.depth());
    nodes.add(report == null ? null : report.nodes());
    clockNanos += Durations.nanos(contender.limits().clockIncrement()) - nanos;
  }

  private <T> T call(Watch watch, long start, long allowed, Supplier<@Nullable T> work)
      throws Fault {
    T answer = null;
    Throwable thrown = null;
    watch.enter(start + allowed + resources.margin(), true);
    try {
      answer = work.get();
    } catch (Throwable e) {
      thrown = e;
    }
    watch.leave();
    long taken = resources.now() - start;
    if (thrown != null && Blame.shortageBehind(thrown).isPresent()) {
      throw new MatchFailure(contender.name() + " could not play", thrown);
    }
    if (thrown instanceof IllegalArgumentException && isOutsideBrain()) {
      // The protocol cannot express the rules or the opening, which is no fault of the brain's.
      throw new MatchFailure(contender.name() + ": " + thrown.getMessage(), thrown);
    }
    boolean hasOwnReason =
        thrown instanceof BrainException brain && brain.reason() != BrainException.Reason.TIMEOUT;
    if (taken > allowed + resources.margin() && !hasOwnReason) {
      throw new Fault(
          Ending.TIMEOUT,
          "%s after %d ms, with %d ms allowed"
              .formatted(
                  thrown == null ? "answered" : "no answer",
                  TimeUnit.NANOSECONDS.toMillis(taken),
                  TimeUnit.NANOSECONDS.toMillis(Math.max(0, allowed))));
    }
    if (thrown != null) {
      throw Fault.of(thrown, contender);
    }
    if (answer == null) {
      throw new Fault(Ending.ILLEGAL_MOVE, "the answer was null");
    }
    return answer;
  }

  /** Notes that the strategy is not to be used again. */
  void markFaulted() {
    faulted = true;
  }

  /** Gives up on a strategy whose thread has not come back. It is not called again. */
  void abandon() {
    strategy = null;
    contender.disqualify();
  }

  /** Hands the strategy back, if the player still has one. */
  void leave(Watch watch) {
    Strategy used = strategy;
    strategy = null;
    if (used != null) {
      watch.enter(resources.now() + resources.timeout(), false);
      contender.giveBack(used, !faulted && !resources.isCancelled());
      watch.leave();
    }
  }

  PlayerEntry entry() {
    boolean reported = depths.stream().anyMatch(Objects::nonNull);
    return new PlayerEntry(
        contender.name(), micros, reported ? depths : null, reported ? nodes : null);
  }
}
