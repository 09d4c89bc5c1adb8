package dev.gomoku.testkit;

import dev.gomoku.ai.GameConditions;
import dev.gomoku.core.Rules;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** The laws on the core, under every preset and house rule and on every size. */
class EveryRulesLawsTest implements RulesLaws {
  @Override
  public Rules rules() {
    return Rules.renju();
  }

  /** Renju has the most to get wrong, so it has a quarter of the tries to itself. */
  @Override
  public Arbitrary<GameConditions> conditions() {
    Arbitrary<GameConditions> any =
        Combinators.combine(GomokuArbitraries.rules(), GomokuArbitraries.sizes())
            .as(GameConditions::of);
    return Arbitraries.frequencyOf(Tuple.of(1, RulesLaws.super.conditions()), Tuple.of(3, any));
  }
}
