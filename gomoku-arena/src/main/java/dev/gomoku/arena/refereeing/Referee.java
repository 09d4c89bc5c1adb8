package dev.gomoku.arena.refereeing;

import static java.util.Objects.requireNonNull;

import dev.gomoku.arena.Ending;
import dev.gomoku.arena.refereeing.Watchdog.Watch;
import dev.gomoku.arena.storage.GameEntry;
import dev.gomoku.arena.storage.StoredScores;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.RefusedException;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Conducts one game. All its state is in fields, so that another thread can finish the job when a
 * strategy keeps this one.
 */
final class Referee {
  /** The players keep their own clocks, which have a margin and may differ between entrants. */
  private static final Instant NO_TIME = Instant.EPOCH;

  private final RunResources resources;
  private final long index;
  private final Map<Seat, SeatedPlayer> players = new EnumMap<>(Seat.class);
  private final List<@Nullable Integer> scores = new ArrayList<>();
  private final List<String> openingSteps = new ArrayList<>();
  private final boolean hasProtocol;
  private LiveGame live;
  private int openingPlies;
  private Seat acting = Seat.FIRST;
  private boolean decided;

  Referee(RunResources resources, long index) {
    this.resources = resources;
    this.index = index;
    OpeningProtocol protocol = resources.newProtocol().map(Opening::protocol).orElse(null);
    this.hasProtocol = protocol != null;
    this.live = LiveGame.builder().from(resources.startOf(index)).protocol(protocol).start(NO_TIME);
    this.openingPlies = live.game().ply();
    for (Seat seat : Seat.values()) {
      long seed = resources.fixtures().seedAt(index, seat);
      players.put(seat, new SeatedPlayer(resources, resources.contenderAt(index, seat), seed));
    }
  }

  /** Returns the finished game; nothing if the run was cancelled meanwhile. */
  Optional<GameEntry> play(Watch watch) {
    try {
      for (Seat seat : Seat.values()) {
        turnTo(seat).sitDown(watch);
      }
      while (!live.isOver() && !resources.isCancelled()) {
        acting = live.toAct().orElseThrow();
        if (live.opening().isPresent()) {
          takeOpeningStep(live.opening().get(), watch);
        } else {
          takeMove(watch);
        }
      }
      return live.game().outcome().map(this::finish);
    } catch (Fault fault) {
      return Optional.of(forfeit(fault));
    }
  }

  private SeatedPlayer turnTo(Seat seat) {
    acting = seat;
    return player(seat);
  }

  private SeatedPlayer player(Seat seat) {
    return requireNonNull(players.get(seat));
  }

  private void takeOpeningStep(Opening opening, Watch watch) throws Fault {
    OpeningAction step =
        player(acting)
            .ask(
                watch,
                live.game(),
                (strategy, context) -> strategy.chooseOpening(opening, context));
    try {
      live = live.apply(acting, LiveAction.of(step), NO_TIME);
    } catch (RefusedException refused) {
      String detail =
          "cannot accept '"
              + step
              + "': "
              + refused.reason().description()
              + "; "
              + opening.prompt();
      throw refusal(Ending.ILLEGAL_MOVE, detail, refused);
    }
    openingSteps.add(step.toString());
    openingPlies = live.game().ply();
  }

  private void takeMove(Watch watch) throws Fault {
    Game game = live.game();
    Move move =
        player(acting)
            .ask(
                watch,
                game,
                (strategy, context) -> strategy.chooseMove(context.position(), context));
    if (move == Pass.PASS && player(acting.opponent()).isOutsideBrain()) {
      throw new Fault(Ending.ILLEGAL_MOVE, "pass: the Gomocup protocol has no passes");
    }
    try {
      live = live.apply(acting, LiveAction.play(move), NO_TIME);
    } catch (RefusedException refused) {
      boolean foul = game.refusal(move).flatMap(Refusal::foul).isPresent();
      throw refusal(
          foul ? Ending.FOUL : Ending.ILLEGAL_MOVE,
          move + ": " + refused.reason().description(),
          refused);
    }
    scores.add(
        player(acting)
            .lastScore()
            .map(score -> StoredScores.toNumber(score, game.toMove()))
            .orElse(null));
  }

  private Fault refusal(Ending ending, String detail, Throwable cause) {
    return Fault.ofRefusal(ending, detail, cause, resources.contenderAt(index, acting));
  }

  /**
   * Takes over from a thread that a strategy has kept, and returns the game that this loses;
   * nothing if the strategy hung only on being closed.
   */
  Optional<GameEntry> judgeHang() {
    player(acting).abandon();
    return decided
        ? Optional.empty()
        : Optional.of(forfeit(new Fault(Ending.HANG, "it ignored the stop and an interrupt")));
  }

  /** Hands back the strategies that have not been yet. */
  void dismissPlayers(Watch watch) {
    decided = true;
    for (Seat seat : Seat.values()) {
      turnTo(seat).leave(watch);
    }
  }

  private GameEntry finish(Outcome outcome) {
    Ending ending =
        switch (outcome.reason()) {
          case RUN -> Ending.RUN;
          case FULL_BOARD -> Ending.FULL_BOARD;
          case TWO_PASSES -> Ending.TWO_PASSES;
          case FOUL, RESIGNATION, AGREEMENT, TIMEOUT, FORFEIT ->
              throw new AssertionError("no move ends a game by " + outcome.reason());
        };
    return entry(outcome.winner().orElse(null), ending, null);
  }

  private GameEntry forfeit(Fault fault) {
    player(acting).markFaulted();
    return entry(live.sideOf(acting.opponent()), fault.ending(), fault.getMessage());
  }

  private GameEntry entry(@Nullable Side winner, Ending ending, @Nullable String detail) {

    return new GameEntry(
        index,
        player(live.seatOf(Side.BLACK)).entry(),
        player(live.seatOf(Side.WHITE)).entry(),
        winner,
        ending,
        detail,
        openingPlies,
        hasProtocol ? openingSteps : null,
        Notation.formatGame(live.game()),
        scores.stream().anyMatch(Objects::nonNull) ? scores : null);
  }
}
