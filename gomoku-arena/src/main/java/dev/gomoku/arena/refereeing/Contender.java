package dev.gomoku.arena.refereeing;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.planning.EntrantSpec;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An entrant during one run: the source of its strategies. Thread-safe. */
final class Contender implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Contender.class);

  private final String name;
  private final EntrantSpec entrant;
  private final Limits limits;
  private final Queue<Strategy> idleBrains = new ConcurrentLinkedQueue<>();
  private volatile boolean disqualified;

  Contender(String name, EntrantSpec entrant, Limits limits) {
    this.name = name;
    this.entrant = entrant;
    this.limits = limits;
  }

  String name() {
    return name;
  }

  Limits limits() {
    return limits;
  }

  boolean isBuiltIn() {
    return entrant.kind() == EntrantSpec.Kind.BUILT_IN;
  }

  boolean isOutsideBrain() {
    return entrant.kind() == EntrantSpec.Kind.OUTSIDE_BRAIN;
  }

  /** For an outside brain, that is our end of the protocol. */
  boolean runsOnlyOurCode() {
    return entrant.kind() != EntrantSpec.Kind.USERS_OWN;
  }

  Strategy takeStrategy() {
    Strategy idle = idleBrains.poll();
    if (idle == null) {
      return entrant.newStrategy();
    }
    idle.forget();
    return idle;
  }

  /**
   * Closes a strategy, or keeps a sound brain's process for a later game. Under node or depth
   * limits none is kept, since what it remembers would make a game depend on those before it.
   */
  void giveBack(Strategy strategy, boolean sound) {
    boolean repeatable = limits.maxNodes().isPresent() || limits.maxDepth().isPresent();
    if (sound && !repeatable && isOutsideBrain()) {
      idleBrains.add(strategy);
    } else {
      closeQuietly(strategy);
    }
  }

  private void closeQuietly(Strategy strategy) {
    try {
      strategy.close();
    } catch (Throwable e) {
      LOG.warn("{} threw on being closed, after its game was decided: {}", name, e.toString());
    }
  }

  void disqualify() {
    disqualified = true;
  }

  boolean isDisqualified() {
    return disqualified;
  }

  @Override
  public void close() {
    for (Strategy idle = idleBrains.poll(); idle != null; idle = idleBrains.poll()) {
      closeQuietly(idle);
    }
  }
}
