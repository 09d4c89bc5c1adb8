package dev.gomoku.demo.play;

import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Game;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.demo.play.Event.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The state of the game, with the clocks and the computer that run on it. The user acts through
 * {@link #turns} and {@link #tree}. A request that does not apply at the moment is ignored. Only
 * the {@link UiThread} may call it.
 */
public final class Controller implements AutoCloseable {
  private final UiThread ui;
  private final Function<Participant, Strategy> newStrategy;
  private final List<Consumer<Event>> listeners = new ArrayList<>();
  private final Turns turns;
  private final TreeEditor tree;
  private final ReplayCursor replay;
  private final Coach coach;
  private final Explorer explorer;
  private final Stopwatch stopwatch;
  private Session session;
  private Document document;
  private Computers computers;
  private boolean paused;
  private int holds;
  private boolean analysing;

  /**
   * Starts a session.
   *
   * @param newStrategy makes the computer players, as {@code Participant::newStrategy} does
   */
  public Controller(Session first, UiThread ui, Function<Participant, Strategy> newStrategy) {
    this.ui = ui;
    this.newStrategy = newStrategy;
    this.session = first;
    this.replay = new ReplayCursor(ui, this::replayed);
    this.document = Document.untitled(first.record());
    this.turns = new Turns(this, replay);
    this.tree = new TreeEditor(this, replay);
    this.coach = new Coach(ui, () -> tell(Plain.CHANGED), cause -> tell(new Event.Failed(cause)));
    this.explorer = new Explorer(this, ui);
    this.stopwatch = new Stopwatch(ui, this::tick);
    this.computers = new Computers(ui, newStrategy, this::computerFailed);
    start(first, document);
  }

  /** Adds a listener for every event. */
  public void listen(Consumer<Event> listener) {
    listeners.add(listener);
  }

  /** Returns the game and its players. */
  public Session session() {
    return session;
  }

  /** Returns the file that the game belongs in, and what of it is saved. */
  public Document document() {
    return document;
  }

  /** Returns what a human can do in the game. */
  public Turns turns() {
    return turns;
  }

  /** Returns what can be done in the tree. */
  public TreeEditor tree() {
    return tree;
  }

  /** Returns the replay, which holds the computer and the clocks still while it is active. */
  public ReplayCursor replay() {
    return replay;
  }

  /** Returns the hint, the review and the analysis. */
  public Coach coach() {
    return coach;
  }

  /** Returns what the open collection or library has in a position. */
  public Explorer explorer() {
    return explorer;
  }

  /** Returns the place in the tree that is shown. */
  public RecordCursor cursor() {
    return session.study().tip().atMove(replay.ply());
  }

  /** Returns the game that the board should show: an earlier one during a replay. */
  public Game shown() {
    return replay.isActive() ? cursor().game() : session.game();
  }

  /** Returns the live game with its clocks as they stand now. */
  public LiveGame live() {
    return session.live().at(stopwatch.now());
  }

  /** Leaves the game for one that has no file, and no work yet that would be missed. */
  public void start(Session next) {
    start(next, Document.untitled(next.record()));
  }

  /** Leaves the game for another. */
  public void start(Session next, Document its) {
    start(next, its, false);
    tell(Plain.JUMPED);
  }

  /** Takes up a stored game. Its players may not be there yet, so a clock waits for a move. */
  public void restore(StoredSession stored) {
    start(stored.session(), stored.document(), stored.session().live().flagFallsAt().isPresent());
    replay.seek(stored.movesShown());
  }

  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  private void start(Session next, Document its, boolean pause) {
    computers.close();
    computers = new Computers(ui, newStrategy, this::computerFailed);
    coach.forgetReview();
    document = its;
    boolean fromRoot =
        next.record() == next.study().source() && next.isBrowsing() && next.study().isLibrary();
    change(next, fromRoot ? 0 : next.study().moves().size(), pause, Plain.CHANGED);
  }

  /** Starts anew on the same work, which stays in its file and as saved as it was. */
  void startInDocument(Session next) {
    start(next, isSaved() ? document.savedAs(next.record()) : document, false);
  }

  /** Lets other players go on from the position shown, in the same tree. */
  public void resume(Setup setup) {
    startInDocument(Session.of(setup, session.study().at(cursor()), setup.start(shown())));
  }

  /** Tells whether leaving would lose nothing. */
  public boolean isSaved() {
    return document.holds(session.record());
  }

  /** Notes where a state of the tree, perhaps no longer the present one, has been written. */
  @SuppressWarnings("ReferenceEquality") // Another game may have been opened meanwhile.
  public void markSaved(Saving written, GamePlace place) {
    if (written.document() == document) {
      document = new Document(place, written.record(), written.session().record());
      annotate(session.study().since(written.session().study()));
    }
  }

  void markNothingToSave() {
    document = document.savedAs(session.record());
    tell(Plain.CHANGED);
  }

  /** Returns what the review says of the move shown. */
  public Optional<ReviewedMove> verdict() {
    return coach.verdict(session.study().moves().subList(0, replay.ply()));
  }

  /** Tells whether a hint can be given for the position shown. */
  public boolean canHint() {
    return replay.isActive() ? !replay.isRunning() : session.isHumanTurn();
  }

  /** Asks the {@link #coach} for a hint. */
  public void hint() {
    if (canHint()) {
      coach.startHint(shown(), turns.opening());
      tell(Plain.CHANGED);
    }
  }

  /** Tells whether the live analysis is switched on. */
  public boolean isAnalysing() {
    return analysing;
  }

  /** Switches the live analysis. It rests while the computer thinks. */
  public void setAnalysing(boolean analysing) {
    this.analysing = analysing;
    direct(Plain.CHANGED);
  }

  /** Tells whether a computer or a clock would run now, unless it were paused. */
  public boolean canPause() {
    return session.isComputerTurn() || session.live().flagFallsAt().isPresent();
  }

  /** Tells whether the computer or a clock is held still. */
  public boolean isPaused() {
    return (paused || holds > 0) && canPause();
  }

  /** Holds the computer and the clocks still, or lets them go on. */
  public void setPaused(boolean paused) {
    this.paused = paused;
    direct(Plain.CHANGED);
  }

  /** Holds the computer and the clocks still while nobody can move, until the result is run. */
  public Runnable hold() {
    holds++;
    direct(Plain.CHANGED);
    return () -> {
      holds--;
      direct(Plain.CHANGED);
    };
  }

  /** Takes a change to the study that leaves its line as it is. */
  void annotate(Study study) {
    session = session.with(study);
    tell(Plain.CHANGED);
  }

  private void tick() {
    if (live().isOver()) {
      advance(session, live());
    } else {
      direct(Plain.TICKED);
    }
  }

  void advance(Session from, LiveGame live) {
    Session next = from.then(live);
    change(
        next,
        next.study().moves().size(),
        false,
        live.game().ply() > from.game().ply() ? Plain.MOVED : Plain.CHANGED);
    if (live.isOver()) {
      tell(Plain.ENDED);
    }
  }

  /** Every change of the line comes through here, and cancels the work on the one before. */
  void change(Session next, int movesShown, boolean pause, Event event) {
    paused = pause;
    session = next;
    computers.cancel();
    stopwatch.set(next.live().time(), false, false);
    replay.reset(next.study().moves().size(), movesShown);
    // A variation that is only looked at, in a pause, does not displace the game's review.
    boolean wanted = !paused || next.study().tip().isOnMainLine();
    if (next.isComplete() && next.game().ply() > 0 && wanted) {
      coach.review(next.game(), next.record().openingStones());
    }
    showAnother(event);
  }

  private void replayed(int movesForward) {
    showAnother(movesForward == 1 ? Plain.MOVED : Plain.CHANGED);
  }

  private void showAnother(Event event) {
    turns.forgetOffers();
    coach.forgetHint();
    direct(event);
  }

  /** Starts and stops the clocks, the computer and the analysis to suit the state. */
  private void direct(Event event) {
    boolean runs = !paused && holds == 0 && !replay.isActive();
    stopwatch.set(stopwatch.now(), runs, session.live().flagFallsAt().isPresent());
    if (runs && !live().isOver()) {
      computers.think(
          session, stopwatch.now(), action -> turns.act(session, session.toAct(), action));
    } else {
      computers.cancel();
    }
    Game position = cursor().game();
    coach.analyse(
        analysing && !position.isOver() && !(runs && session.isComputerTurn()) ? position : null);
    tell(event);
  }

  private void computerFailed(Throwable cause) {
    paused = true;
    direct(new Event.Failed(cause));
  }

  void tell(Event event) {
    listeners.forEach(listener -> listener.accept(event));
  }

  /** Stops all work. The controller is not to be used afterwards. */
  @Override
  public void close() {
    replay.reset(session.study().moves().size(), replay.ply());
    stopwatch.set(stopwatch.now(), false, false);
    computers.close();
    coach.close();
    explorer.close();
  }
}
