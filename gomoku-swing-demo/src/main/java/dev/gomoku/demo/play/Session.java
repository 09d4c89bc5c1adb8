package dev.gomoku.demo.play;

import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveEvent;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.core.records.RecordedResult;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A study, and the live game at its tip. Immutable.
 *
 * @param stages the live game after each action, with those that Redo would bring back
 * @param current the index of the present stage
 */
public record Session(Setup setup, Study study, List<LiveGame> stages, int current) {
  /**
   * Starts a game on a position.
   *
   * @throws IllegalArgumentException if the protocol does not suit the rules or the board
   */
  public static Session start(Setup setup, Game game) {
    LiveGame live = setup.start(game);
    GameRecord record =
        live.toRecord("", "").toBuilder()
            .date(LocalDate.now(ZoneId.systemDefault()).toString())
            .build();
    return of(setup, Study.of(record, false).at(RecordCursor.of(record).end()), live);
  }

  /** Takes up a record at the end of its main line, with both sides moved by hand. */
  public static Session open(GameRecord record) {
    return open(Study.of(record, true));
  }

  /** As for a record, with a study that stands at its root. */
  static Session open(Study study) {
    return of(Setup.BY_HAND, study, Setup.BY_HAND.start(study.tip().game()))
        .along(study.atMainLine());
  }

  /** Finds the stages that led to a live game. */
  static Session of(Setup setup, Study study, LiveGame live) {
    int before = study.moves().size();
    for (LiveEvent event : live.events()) {
      boolean kept = event.action().decision().orElse(null) instanceof OpeningAction.Keep;
      before -= kept || event.action().move().isPresent() ? 1 : 0;
    }
    List<LiveGame> stages = new ArrayList<>();
    IntStream.rangeClosed(0, before)
        .forEach(ply -> stages.add(setup.start(live.game().atPly(ply))));
    for (LiveEvent event : live.events()) {
      stages.add(stages.get(stages.size() - 1).apply(event.seat(), event.action(), event.time()));
    }
    if (!stages.contains(live)) {
      stages.add(live);
    }
    return new Session(setup, study, stages, stages.size() - 1);
  }

  /** Returns the present moment. */
  public LiveGame live() {
    return stages.get(current);
  }

  /** Returns the game as it stands. */
  public Game game() {
    return live().game();
  }

  /** Returns the whole tree. */
  public GameRecord record() {
    return study.tip().record();
  }

  /** Returns the seat that is to move or to choose, or would be if the game went on. */
  public Seat toAct() {
    return toAct(live());
  }

  private static Seat toAct(LiveGame live) {
    return live.toAct().orElse(live.seatOf(live.game().toMove()));
  }

  /** Returns who holds a side now. */
  public Participant player(Side side) {
    return setup.player(live().seatOf(side));
  }

  /** Returns the human's side in a game against the computer; nothing in the other modes. */
  public Optional<Side> loneHuman() {
    Seat human = setup.first().isHuman() ? Seat.FIRST : Seat.SECOND;
    return Optional.of(live().sideOf(human)).filter(side -> setup.humans() == 1);
  }

  /** Returns the side that a resignation would give up: the one human's, or else the mover's. */
  public Side resigningSide() {
    return loneHuman().orElse(live().sideOf(toAct()));
  }

  /** Tells whether the game waits for a human. */
  public boolean isHumanTurn() {
    return !live().isOver() && setup.player(toAct()).isHuman();
  }

  /** Tells whether the game waits for the computer. */
  public boolean isComputerTurn() {
    return !live().isOver() && !isHumanTurn();
  }

  /** Tells whether a record is being looked through, rather than a game played. */
  public boolean isBrowsing() {
    return study.source() != null && setup.equals(Setup.BY_HAND);
  }

  /** Tells whether the line is a whole game: one that was played out, or an opened record's. */
  boolean isComplete() {
    return isBrowsing()
        ? !study.isLibrary() && lastShown(Objects.requireNonNull(study.source())).equals(game())
        : live().isOver();
  }

  /** Returns a record's game as it is browsed, which is without a loss on time or by forfeit. */
  public static Game lastShown(GameRecord record) {
    Outcome.Reason reason = record.game().outcome().map(Outcome::reason).orElse(null);
    return reason == Outcome.Reason.TIMEOUT || reason == Outcome.Reason.FORFEIT
        ? record.game().undo()
        : record.game();
  }

  /** Tells whether a game is being played and has no result yet. */
  public boolean isUnfinished() {
    return !isBrowsing()
        && !record().root().children().isEmpty()
        && (study.source() == null ? record().result().isEmpty() : !live().isOver());
  }

  Session with(Study other) {
    return new Session(setup, other, stages, current);
  }

  /** Returns the session after an action, which leaves nothing to redo. The tree keeps it all. */
  Session then(LiveGame next) {
    return new Session(setup, study.following(next), plus(next), current + 1);
  }

  private List<LiveGame> plus(LiveGame next) {
    return Stream.concat(stages.stream().limit(current + 1L), Stream.of(next)).toList();
  }

  /** Returns the session at the last moment at which the line had no more moves and went on. */
  Session rewound(int moves) {
    int index = current;
    while (index > 0 && (stages.get(index).isOver() || stages.get(index).game().ply() > moves)) {
      index--;
    }
    return at(index);
  }

  private Session at(int index) {
    return new Session(setup, study.along(stages.get(index).game().refereedMoves()), stages, index);
  }

  /** Returns the session on another line of the tree. */
  Session along(Study moved) {
    Session from = rewound(Study.sharedMoves(study.moves(), moved.moves()));
    List<LiveGame> line = new ArrayList<>(stages.subList(0, from.current + 1));
    LiveGame live = from.live();
    for (Move move : moved.moves().subList(live.game().ply(), moved.moves().size())) {
      // The tree is free of the protocol, which gives way where it would ask for a decision.
      live =
          live.refusal(toAct(live), LiveAction.play(move), live.time()).isPresent()
              ? setup.start(live.game().play(move))
              : live.apply(toAct(live), LiveAction.play(move), live.time());
      line.add(live);
    }
    GameRecord record = moved.tip().record();
    if (!live.isOver() && moved.moves().equals(record.game().refereedMoves())) {
      LiveGame last = live;
      record.result().flatMap(result -> ended(last, result)).ifPresent(line::add);
    }
    return new Session(setup, moved, line, line.size() - 1);
  }

  /** Returns the game with an end that the board does not show, if it can be brought about. */
  private static Optional<LiveGame> ended(LiveGame live, RecordedResult result) {
    Instant now = live.time();
    return switch (result.reason()) {
      case RESIGNATION ->
          result
              .winner()
              .map(side -> live.apply(live.seatOf(side.opponent()), LiveAction.RESIGN, now));
      case AGREEMENT ->
          Optional.of(
              live.apply(Seat.FIRST, LiveAction.OFFER_DRAW, now)
                  .apply(Seat.SECOND, LiveAction.ACCEPT_DRAW, now));
      case TIMEOUT -> live.flagFallsAt().map(live::at);
      default -> Optional.empty();
    };
  }

  /** Returns where Undo (-1) or Redo (1) leads: past the turns that a computer would play again. */
  Optional<Session> stop(int direction) {
    for (int index = current + direction; index >= 0 && index < stages.size(); index += direction) {
      Session there = at(index);
      if (setup.humans() == 0 || there.isHumanTurn() || index == stages.size() - 1) {
        return Optional.of(there);
      }
    }
    return Optional.empty();
  }
}
