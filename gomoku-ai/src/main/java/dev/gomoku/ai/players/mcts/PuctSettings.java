package dev.gomoku.ai.players.mcts;

import dev.gomoku.ai.StrategyParameter;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * The numbers of the tree search.
 *
 * @param exploration the weight of the bonus for a likely move that is seldom visited
 * @param untriedPenalty a reply that has not been tried counts as this much worse than the position
 * @param noise by how much the seed may raise a prior at the root, so that games vary
 */
public record PuctSettings(double exploration, double untriedPenalty, float noise) {
  public static final List<StrategyParameter> DECLARED =
      Collections.unmodifiableList(
          Arrays.asList(
              new StrategyParameter("exploration", 0.8, 0, 4),
              new StrategyParameter("untried-penalty", 0.1, -0.4, 0.6),
              new StrategyParameter("noise", 0.25, 0, 2)));

  public static PuctSettings of(Map<String, Double> values) {
    double[] numbers =
        DECLARED.stream()
            .mapToDouble(one -> values.getOrDefault(one.name(), one.defaultValue()))
            .toArray();
    return new PuctSettings(numbers[0], numbers[1], (float) numbers[2]);
  }
}
