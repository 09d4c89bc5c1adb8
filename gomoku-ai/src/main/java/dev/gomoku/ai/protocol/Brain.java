package dev.gomoku.ai.protocol;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.protocol.brain.CommandReader;
import dev.gomoku.ai.protocol.brain.Conversation;
import dev.gomoku.ai.protocol.brain.DebugLines;
import dev.gomoku.ai.protocol.brain.Dialect;
import dev.gomoku.ai.protocol.brain.GuardedStrategy;
import dev.gomoku.ai.protocol.brain.MoveTimer;
import dev.gomoku.ai.protocol.brain.Replies;
import dev.gomoku.ai.protocol.wire.Processes;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Lets any strategy play under a Gomocup referee or a board program.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Brain.run("mine", MyStrategy::new);
 * }
 * }</pre>
 *
 * <p>A brain is an immutable description, safe to share between threads. Each run makes one
 * strategy at its first {@code START}, calls it on the running thread alone, and closes it at the
 * end.
 */
public final class Brain {
  private final Map<String, String> about;
  private final Supplier<? extends Strategy> strategies;
  private final LongSupplier seeds;
  private final PointOrder order;

  private Brain(
      Map<String, String> about,
      Supplier<? extends Strategy> strategies,
      LongSupplier seeds,
      PointOrder order) {
    this.order = Objects.requireNonNull(order, "order");
    this.about = about;
    this.strategies = Objects.requireNonNull(strategies, "strategies");
    this.seeds = seeds;
  }

  /** Plays on standard input and output, as {@code of(name, strategies).serve()} does. */
  public static void run(String name, Supplier<? extends Strategy> strategies) {
    of(name, strategies).serve();
  }

  /** Returns a brain that gives its strategy a different seed in each game. */
  public static Brain of(String name, Supplier<? extends Strategy> strategies) {
    return new Brain(
            new LinkedHashMap<>(),
            strategies,
            () -> ThreadLocalRandom.current().nextLong(),
            PointOrder.AUTO)
        .withAbout("name", name);
  }

  /** Returns this brain with one seed for every game. */
  public Brain withSeed(long seed) {
    return new Brain(about, strategies, () -> seed, order);
  }

  /** Returns this brain with an order for points, for a manager that it would take for another. */
  public Brain withPointOrder(PointOrder order) {
    return new Brain(about, strategies, seeds, order);
  }

  /**
   * Returns this brain with a field of its {@code ABOUT} reply set, such as {@code version}, {@code
   * author} or {@code country}.
   *
   * @throws IllegalArgumentException if the key is not a word in lower case
   */
  public Brain withAbout(String key, String value) {
    checkArgument(key.matches("[a-z_]+"), "'%s' is not a key such as version or author", key);
    Map<String, String> fields = new LinkedHashMap<>(about);
    fields.put(key, value.replace('"', '\''));
    return new Brain(fields, strategies, seeds, order);
  }

  /**
   * Plays on standard input and output until {@code END} or the end of the input. Meanwhile
   * whatever is printed to {@link System#out} or {@link System#err} becomes {@code DEBUG} lines,
   * because a stray line loses the game under some referees.
   */
  public void serve() {
    PrintStream out = System.out;
    PrintStream err = System.err;
    Replies replies = new Replies(out);
    System.setOut(DebugLines.printingTo(replies));
    System.setErr(DebugLines.printingTo(replies));
    try {
      serve(System.in, replies, Processes::ownRunningTime);
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  /**
   * Plays on the given streams until {@code END}, the end of the input, a failure of either stream
   * or an interrupt. It closes neither, and leaves the system's streams alone.
   */
  public void serve(InputStream in, OutputStream out) {
    serve(in, new Replies(out), () -> Duration.ZERO);
  }

  private void serve(InputStream in, Replies replies, Supplier<Duration> runningTime) {
    MoveTimer timer = new MoveTimer(runningTime, System.nanoTime());
    try (CommandReader commands = CommandReader.readFrom(in);
        GuardedStrategy player = new GuardedStrategy(strategies, seeds)) {
      new Conversation(commands, replies, player, about, timer, new Dialect(order)).run();
    }
  }
}
