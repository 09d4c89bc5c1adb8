package dev.gomoku.demo.play;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningTask;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.demo.play.Event.Plain;
import java.util.List;
import java.util.Optional;

/** What a human does in the game: moves, an opening's choices, Undo and Redo, and resigning. */
public final class Turns {
  private final Controller controller;
  private final ReplayCursor replay;
  private final HumanMoves human = new HumanMoves();

  Turns(Controller controller, ReplayCursor replay) {
    this.controller = controller;
    this.replay = replay;
  }

  /**
   * Tells whether a human may place a stone now. In an earlier position, that is for either side.
   */
  public boolean canPlace() {
    return replay.isActive()
        || (session().isBrowsing()
            ? !controller.cursor().game().isOver()
            : session().isHumanTurn() && choices().isEmpty());
  }

  /** Plays a human's stone or pass, or tells the listeners why not. */
  public void place(Move move) {
    boolean walking = replay.isActive() || session().isBrowsing();
    if (!canPlace()
        || (walking
            && (controller.tree().followKnown(move) || controller.explorer().follow(move)))) {
      return;
    }
    Session from = walking ? session().rewound(replay.ply()) : session();
    List<Cell> offered = human.offered();
    human
        .actionFor(from, move, reason -> controller.tell(new Event.Refused(move, reason)))
        .ifPresent(action -> act(from, from.toAct(), action));
    if (!offered.equals(human.offered())) {
      controller.tell(Plain.CHANGED);
    }
  }

  /** Returns the opening protocol, if the position shown waits for a step of it. */
  public Optional<Opening> opening() {
    return (replay.isActive() ? session().rewound(replay.ply()) : session()).live().opening();
  }

  /** Returns the fifth moves that are on offer, or that a human has picked so far. */
  public List<Cell> offers() {
    return opening()
        .filter(step -> step.task() == OpeningTask.KEEP)
        .map(Opening::cells)
        .orElse(human.offered());
  }

  /** Returns the sides or the numbers among which a human is to choose now. */
  public List<OpeningAction> choices() {
    return opening()
        .filter(step -> session().isHumanTurn() && !replay.isActive() && step.cells().isEmpty())
        .map(Opening::choices)
        .orElse(List.of());
  }

  /** Takes one of the {@link #choices}. */
  public void choose(OpeningAction choice) {
    if (choices().contains(choice)) {
      act(session(), session().toAct(), LiveAction.of(choice));
    }
  }

  /** Tells whether there is anything to undo (-1) or to redo (1). */
  public boolean canTravel(int direction) {
    if (undoesDeletion(direction)) {
      return true;
    }
    if (replay.isActive() || session().isBrowsing()) {
      return direction < 0 ? replay.ply() > 0 : replay.isActive();
    }
    return session().stop(direction).isPresent();
  }

  /**
   * Goes to a human's previous (-1) or next (1) turn; in a replay or a record, by one move.
   * Straight after a deletion, Undo takes that back.
   */
  public void travel(int direction) {
    if (undoesDeletion(direction)) {
      controller.tree().restore();
    } else if (replay.isActive() || session().isBrowsing()) {
      replay.step(direction);
    } else if (canTravel(direction)) {
      Session target = session().stop(direction).orElseThrow();
      boolean pause = target.setup().humans() == 0;
      controller.change(target, target.study().moves().size(), pause, Plain.CHANGED);
    }
  }

  private boolean undoesDeletion(int direction) {
    return direction < 0
        && session()
            .study()
            .lastDeletion()
            .filter(last -> last.isLatestEditOf(session().record()))
            .isPresent();
  }

  /** Tells whether a human holds a side in a game that is still going on. */
  public boolean canResign() {
    return session().setup().humans() > 0 && !session().live().isOver() && !session().isBrowsing();
  }

  /** Resigns for the one human, or else for the side to move. */
  public void resign() {
    if (canResign()) {
      act(session(), session().live().seatOf(session().resigningSide()), LiveAction.RESIGN);
    }
  }

  void act(Session from, Seat seat, LiveAction action) {
    LiveGame now = from.current() == session().current() ? controller.live() : from.live();
    controller.advance(from, now.isOver() ? now : now.apply(seat, action, now.time()));
  }

  void forgetOffers() {
    human.clear();
  }

  private Session session() {
    return controller.session();
  }
}
