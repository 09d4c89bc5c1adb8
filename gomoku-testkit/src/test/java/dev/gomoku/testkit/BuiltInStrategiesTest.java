package dev.gomoku.testkit;

import dev.gomoku.ai.Evaluator;
import dev.gomoku.ai.Evaluators;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Group;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/** The contracts on our own strategies and evaluator, under every preset and some house rules. */
@SuppressWarnings("ClassCanBeStatic") // jqwik needs a group to be an inner class.
@AddLifecycleHook(value = FewerTries.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class BuiltInStrategiesTest {
  private static final List<Rules> RULES =
      Stream.concat(
              Rules.presets().stream(),
              Stream.of(
                      "run=3",
                      "run=4,blocked-ends",
                      "run=6,overline=no-win",
                      "white-forbid=overline+double-four,black-forbid=double-three,blocked-ends")
                  .map(Rules::parse))
          .toList();

  abstract static class UnderManyRules implements Contract {
    @Override
    public Arbitrary<GameConditions> conditions() {
      Arbitrary<BoardSize> sizes = Arbitraries.of("15", "20", "7", "26x9").map(BoardSize::parse);
      return Combinators.combine(Arbitraries.of(RULES), sizes).as(GameConditions::of);
    }
  }

  abstract static class Named extends UnderManyRules implements StrategyContract {
    private final Supplier<Strategy> strategies;

    Named(String name) {
      this.strategies = Strategies.named(name);
    }

    @Override
    public Strategy newStrategy() {
      return strategies.get();
    }

    @Override
    public Duration grace() {
      return Duration.ofSeconds(10);
    }
  }

  abstract static class WithEveryClaim extends Named
      implements OpeningProtocolContract, ExcludedCellsContract, ReusedContextContract {
    WithEveryClaim(String name) {
      super(name);
    }
  }

  @Group
  class RandomMoves extends WithEveryClaim {
    RandomMoves() {
      super("random");
    }
  }

  @Group
  class LongestRun extends WithEveryClaim {
    LongestRun() {
      super("longest-run");
    }
  }

  @Group
  class ScoreTable extends WithEveryClaim {
    ScoreTable() {
      super("score-table");
    }
  }

  /** Its table counts any long run as a five, so it blocks reliably only where that is so. */
  @Group
  class ScoreTableInFreestyle extends Named implements TacticsContract {
    ScoreTableInFreestyle() {
      super("score-table");
    }

    @Override
    public Arbitrary<GameConditions> conditions() {
      return Arbitraries.just(GameConditions.of(Rules.freestyle(), size()));
    }
  }

  @Group
  class Threats extends WithEveryClaim implements TacticsContract {
    Threats() {
      super("threat");
    }
  }

  @Group
  class TheEngine extends WithEveryClaim implements TacticsContract {
    TheEngine() {
      super("engine");
    }
  }

  @Group
  class TreeSearch extends WithEveryClaim implements TacticsContract {
    TreeSearch() {
      super("mcts");
    }

    @Override
    public Limits limits() {
      return Limits.nodes(100);
    }
  }

  @Group
  class WeakestLevel extends WithEveryClaim implements TacticsContract {
    WeakestLevel() {
      super("level:1");
    }
  }

  @Group
  class MediumLevel extends WithEveryClaim implements TacticsContract {
    MediumLevel() {
      super("medium");
    }
  }

  @Group
  class ThreatEvaluator extends UnderManyRules implements EvaluatorContract {
    @Override
    public Evaluator newEvaluator() {
      return Evaluators.named("threat").get();
    }
  }

  @Group
  class NetworkEvaluator extends UnderManyRules implements EvaluatorContract {
    @Override
    public Evaluator newEvaluator() {
      return Evaluators.named("network").get();
    }
  }

  @Group
  class IncrementalEvaluator extends UnderManyRules implements EvaluatorContract {
    @Override
    public Evaluator newEvaluator() {
      return new CentreEvaluator();
    }
  }
}
