package dev.gomoku.arena.planning;

import static java.util.Objects.requireNonNull;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.Entrant;
import dev.gomoku.arena.fingerprint.StrategySource;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a match needs to know of an {@link Entrant}.
 *
 * @param strategyName what was entered, which a new name does not change
 * @param limits its own, if it has any
 */
public record EntrantSpec(
    String name,
    String strategyName,
    Kind kind,
    StrategySource source,
    Supplier<? extends Strategy> factory,
    Optional<Limits> limits) {

  /** Whose code the entrant runs. */
  public enum Kind {
    BUILT_IN,
    USERS_OWN,
    OUTSIDE_BRAIN
  }

  public Strategy newStrategy() {
    return requireNonNull(factory.get(), "the entrant's factory returned null");
  }
}
