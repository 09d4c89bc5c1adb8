package dev.gomoku.testkit;

import static dev.gomoku.testkit.FailureReports.expect;

import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.LiveRefusal;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.Records;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * What holds for any {@link LiveGame}. To test your own storage of live games, override {@link
 * #storeAndLoad}: every law is checked on the game that it returns.
 *
 * <pre>{@code
 * class MyTableTest implements LiveGameLaws {
 *   public LiveGame storeAndLoad(LiveGame live) {
 *     return table.load(table.save(live));
 *   }
 * }
 * }</pre>
 */
public interface LiveGameLaws extends Contract {
  /** Stores a game and restores it; through {@link LiveGame#toText} unless overridden. */
  default LiveGame storeAndLoad(LiveGame live) {
    return LiveGame.parse(live.toText());
  }

  /** Provides {@link GomokuArbitraries#liveGames} under the {@link #conditions}. */
  @Provide
  default Arbitrary<LiveGame> liveGames() {
    return conditions().flatMap(each -> GomokuArbitraries.liveGames(each.rules(), each.size()));
  }

  /** A game comes back equal, with the same board, result and clocks. */
  @Property(tries = 100)
  default void storingLosesNothing(@ForAll("liveGames") LiveGame live) {
    LiveGame loaded = load(live);
    expect("The loaded game's text", loaded.toText(), live.toText(), live.game());
    expect("Its game", loaded.game(), live.game(), live.game());
    expect("Its result", loaded.result(), live.result(), live.game());
    expect("Its flag's fall", loaded.flagFallsAt(), live.flagFallsAt(), live.game());
  }

  /** Only the seat that is to act has a move, and whatever a seat may choose is accepted. */
  @Property(tries = 50)
  default void choicesAreAccepted(@ForAll("liveGames") LiveGame sample) {
    LiveGame live = load(sample);
    for (Seat seat : Seat.values()) {
      List<LiveAction> choices = live.choices(seat);
      expect("Whether " + seat + " has no choice", choices.isEmpty(), live.isOver(), live.game());
      for (LiveAction action : choices) {
        if (action.move().isPresent() || action.decision().isPresent()) {
          expect("The seat that may play " + action, Optional.of(seat), live.toAct(), live.game());
        }
        int events = live.apply(seat, action, live.time()).events().size();
        expect("The events after " + action, events, live.events().size() + 1, live.game());
      }
    }
  }

  /** The flag falls at the time that was announced, no sooner, and loses the game for its seat. */
  @Property(tries = 100)
  default void theFlagFallsWhenAnnounced(@ForAll("liveGames") LiveGame sample) {
    LiveGame live = load(sample);
    Instant fall = live.flagFallsAt().orElse(live.time().plus(Duration.ofDays(365)));
    expect(
        "Whether it is over just before " + fall,
        live.at(fall.minusMillis(1)).isOver(),
        live.isOver(),
        live.game());
    Optional<RecordedResult> result =
        live.flagFallsAt()
            .flatMap(falls -> live.toAct())
            .map(
                loser ->
                    RecordedResult.win(
                        live.sideOf(loser.opponent()), RecordedResult.Reason.TIMEOUT))
            .or(live::result);
    expect("The result at " + fall, live.at(fall).result(), result, live.game());
  }

  /** The game has ended exactly when the live game has a result, and in the same way. */
  @Property(tries = 50)
  default void theGameEndsWithTheLiveGame(@ForAll("liveGames") LiveGame sample) {
    LiveGame loaded = load(sample);
    LiveGame live = loaded.flagFallsAt().map(loaded::at).orElse(loaded);
    expect(
        "Whether its game is over",
        live.game().isOver(),
        live.isOver() && !live.isAborted(),
        live.game());
    expect(
        "Its game's result",
        live.game().outcome().map(RecordedResult::of),
        live.result(),
        live.game());
  }

  /** No action is accepted at an earlier time than the game has seen. */
  @Property(tries = 30)
  default void timeNeverRunsBackwards(@ForAll("liveGames") LiveGame sample) {
    Optional<LiveRefusal> refusal =
        load(sample).refusal(Seat.FIRST, LiveAction.RESIGN, sample.time().minusMillis(1));
    expect(
        "The refusal of an earlier time",
        refusal,
        Optional.of(LiveRefusal.TIME_RUNS_BACKWARDS),
        sample.game());
  }

  /**
   * The record has the game, the result and the players' colours, also after a trip through SGF.
   */
  @Property(tries = 100)
  default void theRecordTellsTheSameGame(@ForAll("liveGames") LiveGame sample)
      throws RecordException {
    LiveGame live = load(sample);
    GameRecord record =
        Records.parse(Records.toSgf(live.toRecord(Seat.FIRST.name(), Seat.SECOND.name())));
    expect("The record's game", record.game(), live.game(), live.game());
    expect("Its result", record.result(), live.result(), live.game());
    expect(
        "Its Black",
        record.player(Side.BLACK),
        Optional.of(live.seatOf(Side.BLACK).name()),
        live.game());
    expect("Its warnings", record.warnings(), List.of(), live.game());
  }

  private LiveGame load(LiveGame live) {
    return FailureReports.call(() -> storeAndLoad(live), () -> "storeAndLoad", live.game());
  }
}
