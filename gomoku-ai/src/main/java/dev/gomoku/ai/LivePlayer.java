package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.players.request.DaemonTasks;
import dev.gomoku.ai.players.seating.Deadline;
import dev.gomoku.ai.players.seating.DrawOffers;
import dev.gomoku.ai.players.seating.ReserveStrategy;
import dev.gomoku.ai.players.seating.TurnClock;
import dev.gomoku.core.Game;
import dev.gomoku.core.Pass;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Lets any strategy take a seat in a {@link LiveGame}: it plays the opening, moves within its clock
 * and answers offers.
 *
 * <pre>{@code
 * LivePlayer bot = LivePlayer.of(Level.HARD.newStrategy());
 * if (live.waitsFor(seat)) {
 *   bot.chooseAsync(live, seat, Instant.now()).thenAccept(action -> submit(seat, action));
 * }
 * }</pre>
 *
 * <p>It accepts a draw when it stands worse, or no better on a crowded board. It never offers one,
 * and never resigns.
 *
 * <p>It does not lose on time. If the strategy has not answered shortly before the flag falls, as
 * can happen in a new JVM on a very short clock, the player makes a simple move in its place.
 * {@link Strategy#prepare} before the game avoids that.
 *
 * <p>Immutable and thread-safe. It makes one call of the strategy at a time, so give each game that
 * runs at the same time a strategy of its own. Closing the strategy is left to the caller.
 */
public final class LivePlayer {
  private static final Strategy RESERVE = new ReserveStrategy();
  private static final AtomicBoolean REHEARSED = new AtomicBoolean();

  private final Strategy strategy;
  private final Limits limits;
  private final long seed;
  private final boolean grantsTakeBacks;

  private LivePlayer(Strategy strategy, Limits limits, long seed, boolean grantsTakeBacks) {
    this.strategy = requireNonNull(strategy, "strategy");
    this.limits = requireNonNull(limits, "limits");
    this.seed = seed;
    this.grantsTakeBacks = grantsTakeBacks;
  }

  /** Seats a strategy. It shares out its clock or, in a game without one, takes up to a second. */
  public static LivePlayer of(Strategy strategy) {
    if (!REHEARSED.getAndSet(true)) {
      of(RESERVE).rehearse();
    }
    return new LivePlayer(strategy, Limits.none(), 0, false);
  }

  /** Gets our own part of a turn loaded. In a new JVM that alone can take most of a short turn. */
  private void rehearse() {
    LiveGame live =
        LiveGame.builder()
            .protocol(OpeningProtocol.SWAP2)
            .clock(TimeControl.fischer(Duration.ofMinutes(1), Duration.ZERO))
            .start(Instant.EPOCH);
    LiveGame unused =
        live.apply(Seat.FIRST, chooseAsync(live, Seat.FIRST, Instant.EPOCH).join(), Instant.EPOCH);
  }

  /** Returns this player with limits for each move, which hold as well as the game's clock. */
  public LivePlayer withLimits(Limits limits) {
    return new LivePlayer(strategy, limits, seed, grantsTakeBacks);
  }

  /** Returns this player with another seed, which varies its games. The default is 0. */
  public LivePlayer withSeed(long seed) {
    return new LivePlayer(strategy, limits, seed, grantsTakeBacks);
  }

  /** Returns this player granting every request to take a move back, or by default none. */
  public LivePlayer withTakeBacks(boolean granted) {
    return new LivePlayer(strategy, limits, seed, granted);
  }

  /**
   * Waits for a seat's next action. While the seat's clock runs, the strategy thinks on a daemon
   * thread, and otherwise on the calling one. An offer is answered first, so ask again for as long
   * as the game {@linkplain LiveGame#waitsFor waits for} the seat.
   *
   * @param now the time of this call, by the game's clock
   * @param stop asks for the best action so far
   * @throws IllegalArgumentException if the game does not wait for the seat, as when it is over
   */
  public LiveAction choose(LiveGame live, Seat seat, Instant now, StopSignal stop) {
    return choose(waiting(live, seat, now), seat, new TurnClock(), stop);
  }

  /**
   * Runs {@link #choose} on a daemon thread of its own. Cancelling the future ends the thinking.
   *
   * @throws IllegalArgumentException as that method does
   */
  public CompletableFuture<LiveAction> chooseAsync(LiveGame live, Seat seat, Instant now) {
    TurnClock clock = new TurnClock();
    LiveGame current = waiting(live, seat, now);
    return DaemonTasks.run("gomoku-player", cancelled -> choose(current, seat, clock, cancelled));
  }

  private static LiveGame waiting(LiveGame live, Seat seat, Instant now) {
    LiveGame current = live.at(now);
    checkArgument(
        !current.isOver(),
        "the game is over: %s",
        current.result().map(Object::toString).orElse("aborted"));
    checkArgument(!current.isPaused(), "the game is paused");
    checkArgument(current.waitsFor(seat), "the game is not waiting for seat %s", seat);
    return current;
  }

  private LiveAction choose(LiveGame live, Seat seat, TurnClock clock, StopSignal stop) {
    if (live.takeBackRequestedBy().orElse(seat) != seat) {
      return grantsTakeBacks ? LiveAction.ACCEPT_TAKE_BACK : LiveAction.DECLINE_TAKE_BACK;
    }
    if (live.drawOfferedBy().orElse(seat) != seat) {
      boolean accepts =
          inTime(
              clock.deadlineToAnswer(live, seat),
              stop,
              cut -> DrawOffers.isWorthAccepting(live, seat, cut, LivePlayer::engineScore),
              () -> false);
      return accepts ? LiveAction.ACCEPT_DRAW : LiveAction.DECLINE_DRAW;
    }
    SearchContext request = SearchContext.of(gameToShow(live, seat), Limits.none()).withSeed(seed);
    return inTime(
        clock.deadlineToAct(live),
        clock.orFlagNear(live, stop),
        cut -> {
          // A search that was cancelled, or was late, may still be on its way out.
          synchronized (strategy) {
            return turnOf(
                strategy, live, request.withLimits(clock.limits(live, limits)).withStop(cut));
          }
        },
        () -> turnOf(RESERVE, live, request));
  }

  private static Score engineScore(SearchContext request) {
    try (Engine engine = Engine.create()) {
      return engine.analyze(request).score();
    }
  }

  private static <T> T inTime(
      Optional<Deadline> deadline,
      StopSignal stop,
      Function<StopSignal, T> work,
      Supplier<T> reserve) {
    return deadline.isPresent()
        ? deadline
            .get()
            .await(
                late -> work.apply(() -> late.isRequested() || stop.isRequested()), reserve.get())
        : work.apply(stop);
  }

  private static LiveAction turnOf(Strategy strategy, LiveGame live, SearchContext request) {
    return live.opening().isPresent()
        ? LiveAction.of(strategy.chooseOpening(live.opening().get(), request))
        : LiveAction.play(strategy.chooseMove(request.position(), request));
  }

  /** A strategy that saw the opponent's forced pass might answer with one that is not allowed. */
  private static Game gameToShow(LiveGame live, Seat seat) {
    Game game = live.game();
    boolean tempted =
        game.lastMove().orElse(null) == Pass.PASS
            && live.refusal(seat, LiveAction.play(Pass.PASS), live.time()).isPresent();
    return tempted ? Game.from(game.position()) : game;
  }
}
