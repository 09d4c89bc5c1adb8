package dev.gomoku.arena;

import static dev.gomoku.arena.Entrants.FIRST_CELL;
import static dev.gomoku.arena.Entrants.THREAT;
import static dev.gomoku.arena.Entrants.entrant;
import static dev.gomoku.arena.Entrants.gamesOf;
import static dev.gomoku.arena.Entrants.untimed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.fingerprint.StrategySource;
import dev.gomoku.arena.planning.EntrantSpec;
import dev.gomoku.arena.planning.EntrantSpec.Kind;
import dev.gomoku.arena.planning.MatchSettings;
import dev.gomoku.arena.refereeing.MatchRun;
import dev.gomoku.core.Cell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What goes wrong on the machine, or in our own code, is no entrant's loss. */
class OurFailuresTest {
  private static final int SOUND_GAMES = 3;

  @TempDir Path folder;

  private static Strategy throwing(Throwable thrown) {
    return (position, context) -> {
      Throwables.throwIfUnchecked(thrown);
      throw new AssertionError(thrown);
    };
  }

  private Match matchOf(Supplier<Strategy> factory) {
    return untimed(Entrant.of("mine", factory), THREAT).games(6).concurrency(1).folder(folder);
  }

  private void assertStopsAndResumes(Supplier<Strategy> failing, String message)
      throws IOException {
    AtomicInteger made = new AtomicInteger();
    Match match = matchOf(() -> made.incrementAndGet() <= SOUND_GAMES ? FIRST_CELL : failing.get());

    assertThatThrownBy(match::run).isInstanceOf(MatchException.class).hasMessageContaining(message);

    assertThat(Files.readAllLines(folder.resolve("games.jsonl"))).hasSize(1 + SOUND_GAMES);
    assertThat(gamesOf(matchOf(() -> FIRST_CELL)))
        .hasSize(6)
        .allMatch(game -> game.ending() == Ending.RUN);
  }

  static Stream<Throwable> lackOfMemory() {
    OutOfMemoryError error = new OutOfMemoryError("Java heap space");
    RuntimeException onClosing = new IllegalStateException();
    onClosing.addSuppressed(error);
    return Stream.of(
        error,
        new IllegalStateException("no move", new CompletionException(null, error)),
        onClosing,
        new NoClassDefFoundError("Could not initialize class Tables")
            .initCause(new ExceptionInInitializerError("Exception " + error)));
  }

  @ParameterizedTest
  @MethodSource("lackOfMemory")
  void lackOfMemoryStopsTheRunHoweverItIsWrapped(Throwable thrown) throws IOException {
    assertStopsAndResumes(() -> throwing(thrown), "out of memory");
  }

  @Test
  void alsoWhileAStrategyIsMade() throws IOException {
    assertStopsAndResumes(
        () -> {
          throw new OutOfMemoryError();
        },
        "out of memory");
  }

  @Test
  void alsoOnAThreadOfTheStrategysWhoseDeathItDoesNotNotice() throws IOException {
    Strategy unaware =
        (position, context) -> {
          Thread helper =
              new Thread(() -> throwing(new OutOfMemoryError()).chooseMove(position, context));
          helper.start();
          Uninterruptibles.joinUninterruptibly(helper);
          return null;
        };

    assertStopsAndResumes(() -> unaware, "out of memory");
  }

  @Test
  void aFullDiskStopsTheRun() throws IOException {
    String full = "No space left on device";

    assertStopsAndResumes(() -> throwing(new UncheckedIOException(new IOException(full))), full);
  }

  @Test
  void aBugInOurSearchStopsTheRunWhoeverCalledIt() throws IOException {
    RuntimeException bug = new ArrayIndexOutOfBoundsException(-1);
    bug.setStackTrace(
        new StackTraceElement[] {
          new StackTraceElement(
              "dev.gomoku.ai.engine.threat.ThreatBoard", "make", "ThreatBoard.java", 7),
          new StackTraceElement(
              "dev.gomoku.ai.engine.search.AlphaBeta", "search", "AlphaBeta.java", 8),
          new StackTraceElement("org.example.Mine", "chooseMove", "Mine.java", 9)
        });

    assertStopsAndResumes(() -> throwing(bug), "the library failed while playing for mine");
  }

  @Test
  void anEvaluatorThatThrowsInsideOurSearchStillLoses() {
    Engine.Builder faulty =
        Engine.builder().evaluator(() -> board -> List.<Integer>of().get(board.hashCode() & 1));
    Strategy mine =
        (position, context) -> {
          try (Engine engine = faulty.build()) {
            return engine.chooseMove(position, context);
          }
        };

    assertThat(gamesOf(untimed(entrant("mine", mine), THREAT).games(2)))
        .map(PlayedGame::ending)
        .containsExactly(Ending.EXCEPTION, Ending.EXCEPTION);
  }

  @Test
  void onlyWhatIsEnteredByABuiltInNameCountsAsOurCode() {
    assertThat(Stream.of("engine", "engine:threads=2", "HARD", "threat"))
        .allMatch(name -> Entrant.named(name).withName("x").spec().kind() == Kind.BUILT_IN);
    assertThat(Entrant.of("engine", Engine::create).spec().kind()).isEqualTo(Kind.USERS_OWN);
  }

  @Test
  void aBuiltInStrategyThatThrowsOrPlaysIllegallyStopsTheRun() {
    assertThatThrownBy(runAsBuiltIn(throwing(new IllegalStateException("broken")))::run)
        .hasMessageContainingAll("the library failed", "broken");
    assertThatThrownBy(runAsBuiltIn((position, context) -> Cell.parse("z9"))::run)
        .hasMessageContainingAll("the library failed", "z9");
  }

  private static MatchRun runAsBuiltIn(Strategy broken) {
    EntrantSpec ours =
        new EntrantSpec(
            "a", "a", Kind.BUILT_IN, StrategySource.UNKNOWN, () -> broken, Optional.empty());
    MatchSettings settings = new MatchSettings(List.of(ours, THREAT.spec()));
    return new MatchRun(settings, games -> new Tally(games, settings.shard, game -> {}));
  }
}
