package dev.gomoku.ai;

import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.ai.engine.weights.NetworkCache;
import dev.gomoku.ai.engine.weights.WeightsFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What an {@link Engine} knows about positions and moves: the numbers of its network.
 *
 * <pre>{@code
 * Weights mine = Weights.read(Path.of("run/generation-3.weights"));
 * Engine engine = Engine.builder().weights(mine).build();
 * }</pre>
 *
 * <p>Immutable. Engines that share an instance share its tables.
 */
public final class Weights {
  private static final Weights BUILT_IN = new Weights("built-in", BuiltInWeights.NETWORKS);
  private static final Weights NONE = new Weights("none", NetworkCache.NONE);

  private final String description;
  private final NetworkCache networks;

  private Weights(String description, NetworkCache networks) {
    this.description = description;
    this.networks = networks;
  }

  /**
   * Returns the default: for five in a row, our weights for the most similar of the main rules, and
   * for any other run length {@link #none}. A later release may have stronger ones.
   */
  public static Weights builtIn() {
    return BUILT_IN;
  }

  /** Returns no network, which leaves an engine with plain threat scores: faster, and weaker. */
  public static Weights none() {
    return NONE;
  }

  /**
   * Reads a file that {@code gomoku train} wrote. The weights work under any rules and on any
   * board, and best under those that they were trained for.
   *
   * @throws IOException if the file cannot be read, is not weights, is damaged, or is of a later
   *     format; the message names the file and the cause
   */
  public static Weights read(Path file) throws IOException {
    return of(WeightsFile.read(file));
  }

  /**
   * As {@link #read(Path)}, from a stream, which is left open.
   *
   * @throws IOException as that method does
   */
  public static Weights read(InputStream in) throws IOException {
    return of(WeightsFile.read(in));
  }

  private static Weights of(WeightsFile read) {
    return new Weights(
        "trained for " + read.rules(), new NetworkCache(rules -> Optional.of(read.coefficients())));
  }

  NetworkCache networks() {
    return networks;
  }

  @Override
  public String toString() {
    return "weights: " + description;
  }
}
