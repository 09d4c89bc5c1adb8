package dev.gomoku.benchmarks;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One move of a strategy, under a node limit. {@code -p strategy=NAME} takes any that {@link
 * Strategies#named} finds on the class path.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class StrategyBenchmark extends Defaults {
  @Param({"engine", "threat"})
  public String strategy = "engine";

  @Param("freestyle")
  public String rule = "freestyle";

  @Param("1000")
  public long nodes = 1000;

  private Iterator<Position> positions;
  private Strategy player;

  @Setup
  public void setUp() {
    positions = MiddleGames.of(Rules.parse(rule));
    player = Strategies.named(strategy).get();
  }

  @Benchmark
  public Move chooseMove() {
    Position position = positions.next();
    return player.chooseMove(position, SearchContext.of(position, Limits.nodes(nodes)));
  }

  @TearDown
  public void tearDown() {
    player.close();
  }
}
