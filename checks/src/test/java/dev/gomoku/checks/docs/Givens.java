package dev.gomoku.checks.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import java.nio.file.Path;

/** What the manual's fragments take as given: a game under way, and a reader's own code. */
public abstract class Givens implements AutoCloseable {
  protected Game game = Game.start(Rules.freestyle()).play("h8 h10 i8 i10 j8 j10");
  protected final Position position = game.position();
  protected final GameRecord record = GameRecord.of(game);
  protected final Engine engine = Engine.create();
  protected final Strategy first = Level.EASY.newStrategy();
  protected final Strategy second = Level.MEDIUM.newStrategy();
  protected final Limits limits = Limits.nodes(1_000);
  protected final long seed = 1;
  protected final Path path = Path.of("game.sgf");

  /** Runs a fragment of statements. One of methods has a {@code main} instead. */
  public void run() throws Exception {
    throw new AssertionError("the snippet has nothing to run");
  }

  protected static void assertShows(Object value, String shown) {
    assertThat(value).hasToString(shown);
  }

  protected static void highlight(Object... parts) {
    show(parts);
  }

  protected static void plot(Object... parts) {
    show(parts);
  }

  protected static void show(Object... parts) {
    assertThat(parts).doesNotContainNull();
  }

  @Override
  public void close() {
    engine.close();
    first.close();
    second.close();
  }

  /** A reader's strategy. */
  public static final class MyStrategy implements Strategy {
    @Override
    public Move chooseMove(Position position, SearchContext context) {
      return position.legalMoves().get(0);
    }
  }
}
