package dev.gomoku.ai.protocol;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.ai.protocol.client.BoardListing;
import dev.gomoku.ai.protocol.client.BrainFailure;
import dev.gomoku.ai.protocol.client.BrainLink;
import dev.gomoku.ai.protocol.client.Launch;
import dev.gomoku.ai.protocol.client.ShellWords;
import dev.gomoku.ai.protocol.client.Swap2Plan;
import dev.gomoku.ai.protocol.wire.ProtocolText;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.support.Printable;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Another program that speaks the Gomocup protocol, as a strategy.
 *
 * <pre>{@code
 * try (OutsideBrain rapfi = OutsideBrain.of("./pbrain-rapfi")) {
 *   Move move = rapfi.chooseMove(game.position(), SearchContext.of(game, Limits.nodes(50_000)));
 * }
 * }</pre>
 *
 * <p>The process starts when it is first needed, and serves game after game. A call that it fails
 * throws {@link BrainException} and ends it; the next call starts another. It and the processes
 * that it started end with {@link #close} or the JVM. Only {@code close} may be called while
 * another call is running.
 */
public final class OutsideBrain implements Strategy {
  private final Launch launch;
  private final Swap2Plan swap2 = new Swap2Plan();
  private volatile @Nullable BrainLink link;
  private volatile boolean closed;

  private OutsideBrain(Launch launch) {
    this.launch = launch;
  }

  /**
   * Returns the brain that a program and its arguments start, with the default settings.
   *
   * @throws IllegalArgumentException if the list is empty
   */
  public static OutsideBrain of(List<String> command) {
    return builder(command).build();
  }

  /**
   * Returns the brain that a command line starts, read as by {@link #builder(String)}.
   *
   * @throws IllegalArgumentException if the line is empty, or a quote is not closed
   */
  public static OutsideBrain of(String commandLine) {
    return builder(commandLine).build();
  }

  /**
   * Starts the settings for a program and its arguments.
   *
   * @throws IllegalArgumentException if the list is empty
   */
  public static Builder builder(List<String> command) {
    return new Builder(command);
  }

  /**
   * Starts the settings for a command line. Spaces part its words, unless they are in single or
   * double quotes or follow a backslash. No shell runs, so nothing is expanded.
   *
   * @throws IllegalArgumentException if the line is empty, or a quote is not closed
   */
  public static Builder builder(String commandLine) {
    return builder(ShellWords.split(commandLine));
  }

  /**
   * Starts the process, or empties its board, so that neither is on the first move's time.
   *
   * @throws IllegalArgumentException if the protocol cannot express the rules
   * @throws BrainException if the brain does not get ready
   * @throws IllegalStateException if the brain has been closed
   */
  @Override
  public void prepare(GameConditions conditions, StopSignal hurry) {
    swap2.clear();
    talk(conditions, StopSignal.never(), ready -> ready.newGame(StopSignal.never()));
  }

  /**
   * Returns the brain's move, and reports its depth and nodes if it gave them. Any cell of the
   * board is passed on, even one that may not be played, for the referee to judge. If no cell may
   * be played, the answer is a pass.
   *
   * @throws IllegalArgumentException if the game is over, or the protocol cannot express the
   *     request: Omok or house rules, or excluded cells
   * @throws BrainException if the brain gives no move
   * @throws IllegalStateException if the brain has been closed
   */
  @Override
  public Move chooseMove(Position position, SearchContext context) {
    checkArgument(!position.isOver(), "the game is over");
    checkArgument(context.excluded().isEmpty(), "the Gomocup protocol cannot exclude cells");
    Game game = Requests.about(position, context).game();
    if (position.legalCells().isEmpty()) {
      return Pass.PASS;
    }
    Optional<Cell> planned = swap2.takeMove(game);
    if (planned.isPresent()) {
      return planned.get();
    }
    return talk(
        conditionsOf(game),
        context.stop(),
        ready -> ready.move(BoardListing.of(game), context.withGame(game)));
  }

  /**
   * Plays Swap2 by {@code SWAP2BOARD}. Other protocols, and brains that do not answer that command,
   * get the default of {@link Strategy#chooseOpening}.
   *
   * @throws BrainException if the brain gives no answer that can be played
   * @throws IllegalStateException if the brain has been closed
   */
  @Override
  public OpeningAction chooseOpening(Opening opening, SearchContext context) {
    Optional<OpeningAction> action = swap2.takeAction(opening);
    Game game = opening.game();
    if (!action.isPresent()
        && opening.protocol() == OpeningProtocol.SWAP2
        && Swap2Plan.canAsk(opening)) {
      action =
          talk(
              conditionsOf(game),
              context.stop(),
              ready ->
                  ready
                      .swap2(BoardListing.of(game), context.withGame(game))
                      .map(added -> swap2.adopt(opening, added)));
    }
    Strategy movesOnly =
        (position, request) -> chooseMove(position, request.withExcluded(ImmutableList.of()));
    return action.orElseGet(() -> movesOnly.chooseOpening(opening, context));
  }

  private GameConditions conditionsOf(Game game) {
    BrainLink current = link;
    return current != null
            && current.conditions().rules().equals(game.rules())
            && current.conditions().size().equals(game.board().size())
        ? current.conditions()
        : GameConditions.of(game.rules(), game.board().size());
  }

  private <T> T talk(GameConditions conditions, StopSignal stop, Function<BrainLink, T> work) {
    checkState(!closed, "the brain has been closed");
    BrainLink current = link;
    if (current == null || !current.conditions().equals(conditions)) {
      BrainLink next = new BrainLink(launch, conditions);
      if (current != null) {
        current.close();
      }
      current = next;
      link = next;
    }
    try {
      current.connect(stop);
      return work.apply(current);
    } catch (BrainFailure failure) {
      current.kill();
      throw new BrainException(failure.reason(), String.valueOf(failure.getMessage()));
    } finally {
      if (closed) {
        current.close();
      }
    }
  }

  /** Makes the next request start a new game, with an empty hash table if the brain obliges. */
  @Override
  public void forget() {
    swap2.clear();
    BrainLink current = link;
    if (current != null) {
      current.forget();
    }
  }

  /** Sends {@code END}, and kills whatever is still running half a second later. */
  @Override
  public void close() {
    closed = true;
    BrainLink current = link;
    if (current != null) {
      current.close();
    }
  }

  /** Returns the command. */
  @Override
  public String toString() {
    return String.join(" ", launch.command());
  }

  /** Collects the settings of an outside brain. Not safe to share between threads. */
  public static final class Builder {
    private static final long GOMOCUP_MEMORY = 350L << 20;

    private final List<String> command;
    private final Map<String, String> infos = new LinkedHashMap<>();
    private @Nullable File directory;
    private Duration margin = Duration.ofSeconds(1);
    private Duration startTimeout = Duration.ofSeconds(20);

    private Builder(List<String> command) {
      checkArgument(!command.isEmpty(), "the brain's command is empty");
      this.command = ImmutableList.copyOf(command);
      infos.put("max_memory", Long.toString(GOMOCUP_MEMORY));
      infos.put("game_type", "1");
    }

    /** Returns the program and its arguments. */
    public List<String> command() {
      return command;
    }

    /** Sets the process's working directory, which by default is ours. */
    public Builder directory(Path directory) {
      this.directory = directory.toFile();
      return this;
    }

    /**
     * Sets how long after its time limit a move is still waited for: 1 s by default.
     *
     * @throws IllegalArgumentException if the time is negative
     */
    public Builder margin(Duration margin) {
      checkArgument(!margin.isNegative(), "the margin must not be negative: %s", margin);
      this.margin = margin;
      return this;
    }

    /**
     * Sets how long the brain may take to get ready for a game: 20 s by default.
     *
     * @throws IllegalArgumentException if the time is negative
     */
    public Builder startTimeout(Duration timeout) {
      checkArgument(!timeout.isNegative(), "the timeout must not be negative: %s", timeout);
      startTimeout = timeout;
      return this;
    }

    /**
     * Sets a value to send by {@code INFO} before each game, such as {@code thread_num}, or {@code
     * max_memory}, which is Gomocup's 350 MB by default.
     *
     * @throws IllegalArgumentException if the key is not one word, or the value not one line
     */
    public Builder info(String key, String value) {
      checkArgument(key.matches("\\w+"), "%s is not an INFO key", ProtocolText.quote(key));
      checkArgument(
          !value.trim().isEmpty() && Printable.oneLine(value).equals(value),
          "the value of INFO %s must be one line, and not empty",
          key);
      infos.put(key, value);
      return this;
    }

    /** Returns a new brain, whose process has not started yet. */
    public OutsideBrain build() {
      return new OutsideBrain(
          new Launch(command, directory, ImmutableMap.copyOf(infos), margin, startTimeout));
    }
  }
}
