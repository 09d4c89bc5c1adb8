package dev.gomoku.ai;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Gives a {@link PolicyValueSource} a name, for {@code mcts:network=NAME,weights=FILE}. Name the
 * class, which needs a public constructor without arguments, in {@code
 * META-INF/services/dev.gomoku.ai.PolicyValueProvider} or in a module's {@code provides} clause.
 */
public interface PolicyValueProvider {
  /** Returns the name, which is matched in any letter case. */
  String name();

  /**
   * Loads the network once, and returns a factory that is called for each strategy, perhaps from
   * several threads at once.
   *
   * @param weights the file in the strategy's name, if it has one
   * @throws IOException if the file cannot be read or does not suit
   */
  Supplier<PolicyValueSource> load(Optional<Path> weights) throws IOException;
}
