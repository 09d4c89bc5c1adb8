package dev.gomoku.ai.engine.weights;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Rules;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;

/** One set of weights, packed for each rule as it is first needed. Thread-safe. */
public final class NetworkCache {
  /** Has no network for any rules. */
  public static final NetworkCache NONE = new NetworkCache(rules -> Optional.empty());

  // There are hundreds of house rules, and a network for one can take a megabyte.
  private static final int MOST_RULES_KEPT = 12;

  private final Function<Rules, Optional<Coefficients>> coefficients;
  private final ConcurrentMap<Rules, Optional<Function<ThreatBoard, Evaluation>>> networks =
      new ConcurrentHashMap<>();

  public NetworkCache(Function<Rules, Optional<Coefficients>> coefficients) {
    this.coefficients = coefficients;
  }

  /** Returns the network on a board, or the plain threat scores if there is none for its rules. */
  public Evaluation evaluationOf(ThreatBoard board) {
    return networkFor(board.rules()).orElse(ThreatEvaluation::new).apply(board);
  }

  /** Packs the network for these rules, and tells whether there is one. */
  public boolean load(Rules rules) {
    return networkFor(rules).isPresent();
  }

  private Optional<Function<ThreatBoard, Evaluation>> networkFor(Rules rules) {
    if (networks.size() > MOST_RULES_KEPT) {
      networks.clear();
    }
    return networks.computeIfAbsent(
        rules, unused -> coefficients.apply(rules).map(numbers -> numbers.packFor(rules)));
  }
}
