package dev.gomoku.arena.refereeing;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.gomoku.arena.Ending;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.planning.Fixtures;
import dev.gomoku.arena.planning.MatchFailure;
import dev.gomoku.arena.planning.MatchSettings;
import dev.gomoku.arena.refereeing.Watchdog.Watch;
import dev.gomoku.arena.storage.GameEntry;
import dev.gomoku.arena.storage.RunRefusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of a match: its threads, from their start to their orderly end. */
public final class MatchRun {
  private static final long PROGRESS_MILLIS = 200;
  private static final Duration SIGNAL_LAG = Duration.ofMillis(250);
  private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(5);

  private final MatchSettings settings;
  private final RunResources resources;
  private final Ledger ledger;
  private final CountDownLatch working;
  private final Object failureLock = new Object();
  private volatile @Nullable Throwable failure;

  public MatchRun(MatchSettings settings, Function<Fixtures, Scoreboard> scoreboards) {
    this.settings = settings;
    this.resources = new RunResources(settings);
    this.ledger =
        new Ledger(resources.fixtures(), settings.shard, scoreboards.apply(resources.fixtures()));
    this.working = new CountDownLatch(settings.concurrency);
  }

  public MatchResult run() {
    try (ledger;
        resources) {
      if (settings.folder != null) {
        ledger.resumeIn(settings.folder, settings);
      }
      playAll();
      Throwable thrown = failure;
      if (thrown != null) {
        Throwables.throwIfInstanceOf(thrown, IOException.class);
        Throwables.throwIfInstanceOf(thrown, UncheckedIOException.class);
        Throwables.throwIfUnchecked(explained(thrown));
        throw new IllegalStateException(thrown);
      }
      return ledger.result();
    } catch (RunRefusal e) {
      throw new MatchFailure(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Only now that the strategies are closed is there sure to be memory for a message. */
  private static Throwable explained(Throwable thrown) {
    return Blame.shortageBehind(thrown)
        .<Throwable>map(what -> new MatchFailure("the match was stopped: " + what, thrown))
        .orElse(thrown);
  }

  private void playAll() {
    Consumer<Throwable> onFailure = this::fail;
    resources.open(onFailure);
    Thread hook = new Thread(this::shutDown, "gomoku-arena-shutdown");
    Runtime.getRuntime().addShutdownHook(hook);
    GameThreads.GROUP.reportShortagesTo(onFailure);
    for (int i = 0; i < settings.concurrency; i++) {
      startWorker(null);
    }
    try {
      do {
        settings.onProgress.accept(ledger.result());
      } while (!working.await(PROGRESS_MILLIS, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (OutOfMemoryError e) {
      fail(e);
    } finally {
      cancel();
      Uninterruptibles.awaitUninterruptibly(working);
      GameThreads.GROUP.stopReportingTo(onFailure);
      removeHook(hook);
    }
  }

  private void startWorker(@Nullable Referee hung) {
    try {
      GameThreads.GROUP.start(new Worker(hung)::work);
    } catch (OutOfMemoryError e) {
      fail(e);
      working.countDown();
    }
  }

  /** Needs no memory, as there may be none. */
  private void fail(Throwable thrown) {
    synchronized (failureLock) {
      failure = failure == null ? thrown : failure;
    }
    cancel();
  }

  /** The ledger stops first, so that no game which the cancelling spoils is recorded. */
  private void cancel() {
    ledger.stop();
    resources.cancel();
  }

  private void shutDown() {
    fail(new MatchFailure("the match was stopped before its end, as the JVM is exiting"));
    boolean unused = Uninterruptibles.awaitUninterruptibly(working, LONGEST_SHUTDOWN);
    resources.close();
  }

  private static void removeHook(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyShuttingDown) {
      // The hook is running, and needs no removal.
    }
  }

  /** Plays one game after another. If a strategy keeps its thread, a new worker takes its place. */
  private final class Worker {
    private @Nullable Referee referee;

    Worker(@Nullable Referee hung) {
      this.referee = hung;
    }

    void work() {
      try (Watch watch =
          resources.watchdog().watch(resources::isCancelled, () -> startWorker(referee))) {
        playOrFail(watch);
      } catch (Watchdog.GivenUp e) {
        return;
      } catch (Throwable e) {
        fail(e);
      }
      working.countDown();
    }

    private void playOrFail(Watch watch) {
      try {
        playGames(watch);
      } catch (Watchdog.GivenUp e) {
        throw e;
      } catch (Throwable e) {
        fail(e);
        if (referee != null) {
          referee.dismissPlayers(watch);
        }
      }
    }

    private void playGames(Watch watch) throws IOException, InterruptedException {
      if (referee != null) {
        conclude(referee.judgeHang(), watch);
      }
      for (OptionalLong next = ledger.claim(); next.isPresent(); next = ledger.claim()) {
        referee = new Referee(resources, next.getAsLong());
        conclude(referee.play(watch), watch);
      }
    }

    private void conclude(Optional<GameEntry> game, Watch watch) throws IOException {
      if (game.isPresent()) {
        if (game.get().ending() == Ending.CRASH) {
          // Ctrl-C and a scheduler's signal reach the brains before they reach our hook, and a
          // brain that they end has not lost.
          Uninterruptibles.sleepUninterruptibly(SIGNAL_LAG);
        }
        if (ledger.record(game.get())) {
          cancel();
        }
      }
      requireNonNull(referee).dismissPlayers(watch);
    }
  }
}
