package dev.gomoku.core.live;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.support.Bundle;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A game between two seats, from the first stone of its opening protocol to its end, with clocks,
 * draw offers and take-backs. Immutable and thread-safe.
 *
 * <pre>{@code
 * LiveGame live = LiveGame.builder().rules(Rules.standard()).protocol(SWAP2).clock(fischer).start(now);
 * live = live.apply(Seat.FIRST, LiveAction.parse("h8"), now);
 * live = live.at(now);                            // a flag may have fallen
 * LiveGame same = LiveGame.parse(live.toText());
 * }</pre>
 *
 * <p>It never reads a clock. The caller says what time it is, which is kept to the millisecond, and
 * every answer holds for the latest time that the game has been told.
 */
public final class LiveGame {
  private final TableState table;
  private final LiveHistory history;
  private final Instant time;

  private LiveGame(TableState table, LiveHistory history, Instant time) {
    this.table = table;
    this.history = history;
    this.time = time;
  }

  /** Starts from the defaults: freestyle on 15 x 15, with no opening protocol and no clock. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Restores a game from its {@link #toText}.
   *
   * @throws IllegalArgumentException if the text is anything else, is damaged, is over 1 MB or is
   *     of a later version; the message names the cause
   */
  @JsonCreator
  public static LiveGame parse(String text) {
    return LiveText.parse(text);
  }

  static LiveGame start(Terms terms) {
    return new LiveGame(TableState.first(terms), new LiveHistory(terms.start()), terms.start());
  }

  /**
   * Returns the game at a later time, when it may have been lost on time. A game that is over stays
   * as it is.
   *
   * @throws RefusedException if the time is before {@link #time}
   */
  public LiveGame at(Instant now) {
    if (now.isBefore(time)) {
      throw new RefusedException("the time " + now, LiveRefusal.TIME_RUNS_BACKWARDS);
    }
    Optional<Instant> fall = flagFallsAt().filter(instant -> !now.isBefore(instant));
    if (fall.isPresent()) {
      return new LiveGame(table.afterFlagFall(), history, fall.get());
    }
    return isOver() ? this : new LiveGame(table, history, now.truncatedTo(ChronoUnit.MILLIS));
  }

  /** Returns why {@link #apply} would refuse an action; nothing if it would not. */
  public Optional<LiveRefusal> refusal(Seat seat, LiveAction action, Instant now) {
    requireNonNull(seat, "seat");
    return now.isBefore(time)
        ? Optional.of(LiveRefusal.TIME_RUNS_BACKWARDS)
        : at(now).refusal(seat, action);
  }

  private Optional<LiveRefusal> refusal(Seat seat, LiveAction action) {
    Optional<LiveRefusal> refusal = table.refusal(seat, action);
    boolean proposes =
        action.equals(LiveAction.OFFER_DRAW) || action.equals(LiveAction.REQUEST_TAKE_BACK);
    return !refusal.isPresent() && proposes && history.textLength > LiveText.ROOM_FOR_PROPOSALS
        ? Optional.of(LiveRefusal.TOO_MANY_EVENTS)
        : refusal;
  }

  /**
   * Returns the game after a seat's action. One that comes after the flag has fallen is refused,
   * and {@link #at} then gives the game that was lost on time.
   *
   * @throws RefusedException if the action has a {@link #refusal}
   */
  public LiveGame apply(Seat seat, LiveAction action, Instant now) {
    Optional<LiveRefusal> refusal = refusal(seat, action, now);
    if (refusal.isPresent()) {
      throw new RefusedException(action, refusal.get());
    }
    LiveEvent event = new LiveEvent(seat, action, now.truncatedTo(ChronoUnit.MILLIS));
    return new LiveGame(table.after(seat, action, event.time()), history.plus(event), event.time());
  }

  /**
   * Stops the clock until {@link #resume}. Meanwhile a seat can only resign or forfeit. For a game
   * that is paused or over, it is the same as {@link #at}.
   *
   * @throws RefusedException as {@link #at} does, or after thousands of pauses
   */
  public LiveGame pause(Instant now) {
    LiveGame live = at(now);
    if (live.isOver() || live.isPaused()) {
      return live;
    }
    if (history.textLength > LiveText.ROOM_FOR_PAUSES) {
      throw new RefusedException(Ruling.PAUSE, LiveRefusal.TOO_MANY_EVENTS);
    }
    return live.after(Ruling.PAUSE);
  }

  /**
   * Lets the clock go on from where it was paused. For any other game it is the same as {@link
   * #at}.
   *
   * @throws RefusedException as {@link #at} does
   */
  public LiveGame resume(Instant now) {
    LiveGame live = at(now);
    return live.isPaused() ? live.after(Ruling.RESUME) : live;
  }

  /**
   * Returns the game at a later time, and charges nobody for the time since {@link #time}. It is
   * for a server that has been down. A paused game stays paused.
   *
   * @throws RefusedException as {@link #pause} does
   */
  public LiveGame afterDowntime(Instant now) {
    return isPaused() ? at(now) : pause(time).resume(now);
  }

  /**
   * Ends the game with no result, as when a player never turns up.
   *
   * @throws RefusedException as {@link #at} does, or if the game is over by then
   */
  public LiveGame abort(Instant now) {
    LiveGame live = at(now);
    if (live.isOver()) {
      throw new RefusedException(Ruling.ABORT, LiveRefusal.GAME_OVER);
    }
    return live.after(Ruling.ABORT);
  }

  private LiveGame after(Ruling ruling) {
    return new LiveGame(table.after(ruling, time), history.plus(ruling, time), time);
  }

  /** Returns the seat whose turn it is; nothing once the game is over. */
  public Optional<Seat> toAct() {
    return isOver() ? Optional.empty() : Optional.of(table.turn().toAct());
  }

  /**
   * Tells whether a seat has a turn to take, or an offer or a request to answer; never in a pause.
   */
  public boolean waitsFor(Seat seat) {
    return !isOver()
        && !isPaused()
        && (table.turn().toAct() == seat || table.proposals().awaitsAnswerOf(seat));
  }

  /**
   * Returns every action that a seat may take now, the moves first. It leaves out fouls, and offers
   * of fifth moves, which are too many to list: {@link #opening} describes those.
   */
  public List<LiveAction> choices(Seat seat) {
    ImmutableList.Builder<LiveAction> actions = ImmutableList.builder();
    if (opening().isPresent()) {
      opening().get().choices().forEach(step -> actions.add(LiveAction.of(step)));
    } else {
      game().position().legalMoves().forEach(move -> actions.add(LiveAction.play(move)));
    }
    return actions.addAll(LiveAction.PLAIN).build().stream()
        .filter(action -> !refusal(seat, action).isPresent())
        .collect(ImmutableList.toImmutableList());
  }

  /** Returns the opening protocol's state, for as long as the game is in it. */
  public Optional<Opening> opening() {
    return isOver() ? Optional.empty() : table.turn().openingUnderWay();
  }

  /** Returns the seat that holds a side, which can change until the opening is finished. */
  public Seat seatOf(Side side) {
    return table.turn().seatOf(requireNonNull(side, "side"));
  }

  /** Returns the side that a seat holds, which can change until the opening is finished. */
  public Side sideOf(Seat seat) {
    return table.sideOf(requireNonNull(seat, "seat"));
  }

  /** Returns the moves, the board and the outcome, however that came about. An abort is none. */
  public Game game() {
    return table.game();
  }

  /** Returns the seat whose offer of a draw waits for its answer. */
  public Optional<Seat> drawOfferedBy() {
    return table.proposals().proposer(LiveAction.Kind.OFFER_DRAW).filter(seat -> !isOver());
  }

  /** Returns the seat whose request to take a move back waits for its answer. */
  public Optional<Seat> takeBackRequestedBy() {
    return table.proposals().proposer(LiveAction.Kind.REQUEST_TAKE_BACK);
  }

  /** Returns how many more take-backs a seat may be granted, if those are limited. */
  public OptionalInt takeBacksLeft(Seat seat) {
    return table.takeBacksLeft(requireNonNull(seat, "seat"));
  }

  /** Tells whether the game has a {@link #result}, or was aborted. */
  public boolean isOver() {
    return table.isOver();
  }

  /** Tells whether the game was ended by {@link #abort}. */
  public boolean isAborted() {
    return table.isAborted();
  }

  /** Tells whether the game waits for {@link #resume}. */
  public boolean isPaused() {
    return table.isPaused();
  }

  /** Returns which side won and why, once the game is over; nothing after an abort. */
  public Optional<RecordedResult> result() {
    return table.result();
  }

  /** Returns a heading that says how the game ended, an abort included, once it is over. */
  public Optional<String> describeOutcome(Locale locale) {
    return isAborted()
        ? Optional.of(Bundle.CORE.in(locale).say("result.aborted"))
        : game().describeOutcome(locale);
  }

  /** Returns the seat that won; nothing in a draw, or without a {@link #result}. */
  public Optional<Seat> winner() {
    return result().flatMap(RecordedResult::winner).map(this::seatOf);
  }

  /** Returns the time control; the first seat's, if they differ. */
  public TimeControl clock() {
    return clock(Seat.FIRST);
  }

  /** Returns a seat's time control. */
  public TimeControl clock(Seat seat) {
    return terms().clock(requireNonNull(seat, "seat"));
  }

  /** Returns the latest time that the game has been told or, if it is over, when it ended. */
  public Instant time() {
    return time;
  }

  /** Returns what is left of a seat's time for the game, if that is limited. */
  public Optional<Duration> timeLeft(Seat seat) {
    Duration atTurnStart = table.turn().clock(requireNonNull(seat, "seat"));
    Duration used = seat == table.turn().toAct() ? table.used(time) : Duration.ZERO;
    return clock(seat).total().map(limited -> atTurnStart.minus(used));
  }

  /** Returns when the seat that is to act loses on time; nothing if no clock is running. */
  public Optional<Instant> flagFallsAt() {
    return table.flagFall();
  }

  /** Returns every action of the seats so far, in order, those that were taken back included. */
  public List<LiveEvent> events() {
    return history.events();
  }

  /** Returns one line of ASCII from which {@link #parse} restores an equal game. */
  @JsonValue
  public String toText() {
    return LiveText.format(this);
  }

  /**
   * Returns a record with the moves that stand, their times, the opening's decisions and the
   * result. The players are named by their seats, and appear under the colours that they hold.
   */
  public GameRecord toRecord(String firstPlayer, String secondPlayer) {
    return LiveRecord.of(table)
        .player(sideOf(Seat.FIRST), firstPlayer)
        .player(sideOf(Seat.SECOND), secondPlayer)
        .build();
  }

  LiveHistory history() {
    return history;
  }

  Terms terms() {
    return table.turn().terms;
  }

  /** Games are equal if their settings, all that has happened and their {@link #time} are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LiveGame live
        && time.equals(live.time)
        && terms().equals(live.terms())
        && history.text().equals(live.history.text());
  }

  @Override
  public int hashCode() {
    return Objects.hash(time, terms(), history.text());
  }

  /** Returns a diagram, and a line that says who is to do what or how the game ended. */
  @Override
  public String toString() {
    Seat seat = table.turn().toAct();
    String task = opening().map(Opening::prompt).orElse("move");
    String turn = (isPaused() ? "Paused: " : "") + seat + " (" + sideOf(seat) + ") is to " + task;
    return game().board() + result().map(Object::toString).orElse(isAborted() ? "Aborted" : turn);
  }

  /** Collects a game's settings. Not safe to share between threads. */
  public static final class Builder {
    private Game first = Game.start(Rules.freestyle());
    private boolean setUp;
    private @Nullable OpeningProtocol protocol;
    private TimeControl firstClock = TimeControl.none();
    private TimeControl secondClock = TimeControl.none();
    private @Nullable Integer takeBacks;
    private boolean passing = true;
    private boolean foulsLose;

    private Builder() {}

    /**
     * Sets the rules.
     *
     * @throws IllegalStateException after {@link #from}
     */
    public Builder rules(Rules rules) {
      return emptyBoard(rules, first.size());
    }

    /**
     * Sets the board.
     *
     * @throws IllegalStateException after {@link #from}
     */
    public Builder size(BoardSize size) {
      return emptyBoard(first.rules(), size);
    }

    private Builder emptyBoard(Rules rules, BoardSize size) {
      checkState(!setUp, "the game to start from has its own rules and size");
      first = Game.start(rules, size);
      return this;
    }

    /**
     * Starts from a game that has stones already, with its rules and size. The first seat holds
     * Black, and the game's moves cannot be taken back.
     *
     * @throws IllegalArgumentException if it has an end that no move shows, such as a resignation
     */
    public Builder from(Game game) {
      checkArgument(
          game.equals(game.atPly(game.ply())),
          "the game has ended: %s",
          game.outcome().orElse(null));
      first = game;
      setUp = true;
      return this;
    }

    /** Sets the opening protocol, which the first seat begins; null for none. */
    public Builder protocol(@Nullable OpeningProtocol protocol) {
      this.protocol = protocol;
      return this;
    }

    /** Sets the time control. Each stone and each decision of an opening counts as a move. */
    public Builder clock(TimeControl clock) {
      return clock(Seat.FIRST, clock).clock(Seat.SECOND, clock);
    }

    /** Sets one seat's time control, as for a handicap. It stays with the seat through a swap. */
    public Builder clock(Seat seat, TimeControl clock) {
      requireNonNull(clock, "clock");
      if (requireNonNull(seat, "seat") == Seat.FIRST) {
        firstClock = clock;
      } else {
        secondClock = clock;
      }
      return this;
    }

    /**
     * Sets how many take-backs each seat may be granted. By default there is no limit.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Builder takeBacks(int most) {
      checkArgument(most >= 0, "the limit on take-backs must be 0 or more, not %s", most);
      this.takeBacks = most;
      return this;
    }

    /** Sets whether a seat may pass, as it may by default. One with no legal point always may. */
    public Builder passing(boolean allowed) {
      this.passing = allowed;
      return this;
    }

    /** Sets whether a stone on a forbidden point loses the game. By default it is refused. */
    public Builder foulsLose(boolean lose) {
      this.foulsLose = lose;
      return this;
    }

    /**
     * Starts the game, and the clock of the seat that is to act.
     *
     * @throws IllegalArgumentException if the protocol does not suit the rules or the board, or the
     *     board is not empty
     */
    public LiveGame start(Instant now) {
      checkArgument(
          protocol == null || first.equals(Game.start(first.rules(), first.size())),
          "%s starts on an empty board",
          protocol);
      return LiveGame.start(
          new Terms(
              first,
              protocol,
              firstClock,
              secondClock,
              takeBacks,
              passing,
              foulsLose,
              now.truncatedTo(ChronoUnit.MILLIS)));
    }
  }
}
