package dev.gomoku.arena.refereeing;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.arena.books.BookEdition;
import dev.gomoku.arena.openings.OpeningBook;
import dev.gomoku.arena.planning.Durations;
import dev.gomoku.arena.planning.Fixtures;
import dev.gomoku.arena.planning.MatchSettings;
import dev.gomoku.arena.planning.OpeningOrder;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.core.Game;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What all the games of a run share. Thread-safe. */
final class RunResources implements AutoCloseable {
  private final MatchSettings settings;
  private final Fixtures fixtures;
  private final OpeningOrder openings;
  private final List<Contender> contenders;
  private final Watchdog watchdog = new Watchdog();
  private final long margin;
  private final long timeout;
  private volatile boolean cancelled;

  RunResources(MatchSettings given) {
    MatchSettings settings = StoredDefaults.applyTo(given);
    OpeningBook book = settings.startingPositions(BookEdition.LATEST);
    Plan plan = Plan.of(settings, book);
    this.settings = settings;
    this.fixtures = new Fixtures(plan);
    this.openings = new OpeningOrder(book, settings.seed);
    this.contenders =
        IntStream.range(0, settings.entrants.size())
            .mapToObj(
                i -> new Contender(plan.nameOf(i), settings.entrants.get(i), settings.limitsOf(i)))
            .toList();
    this.margin = Durations.nanos(settings.margin);
    this.timeout = Durations.nanos(settings.timeout);
  }

  /**
   * Starts the clock, after loading the SDK's tables so that no entrant's first move pays for it.
   */
  void open(Consumer<Throwable> onFailure) {
    Game game = startOf(0);
    BoardView board = BoardView.of(game.position());
    SearchContext.of(game, Limits.none()).bestCell(cell -> board.moveScore(cell, game.toMove()));
    watchdog.start(onFailure);
  }

  Fixtures fixtures() {
    return fixtures;
  }

  Watchdog watchdog() {
    return watchdog;
  }

  GameConditions conditions() {
    return settings.conditions();
  }

  Game startOf(long game) {
    return openings.openingOf(fixtures.roundOf(game));
  }

  Optional<Opening> newProtocol() {
    return Optional.ofNullable(settings.protocol)
        .map(protocol -> protocol.start(settings.rules, settings.size));
  }

  Contender contenderAt(long game, Seat seat) {
    return contenders.get(fixtures.entrantAt(game, seat));
  }

  /** Times here are nanoseconds on the watchdog's clock. */
  long now() {
    return watchdog.now();
  }

  long margin() {
    return margin;
  }

  long timeout() {
    return timeout;
  }

  StopSignal stopAt(long deadline) {
    return () -> cancelled || now() - deadline >= 0;
  }

  /** Ends the games that are under way. They do not count. */
  void cancel() {
    cancelled = true;
  }

  boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void close() {
    watchdog.close();
    contenders.forEach(Contender::close);
  }
}
