package dev.gomoku.testkit;

import dev.gomoku.ai.GameConditions;
import dev.gomoku.core.Side;
import net.jqwik.api.Arbitrary;

/** The core's foul test, on fights alone, under all rules that forbid something. */
class CoreFoulsTest implements ForbiddenMoveContract {
  @Override
  public Arbitrary<GameConditions> conditions() {
    return GomokuArbitraries.rules()
        .filter(rules -> !rules.forbidden(Side.BLACK).isEmpty())
        .map(rules -> GameConditions.of(rules, size()));
  }

  @Override
  public boolean isForbidden(Placement move) {
    return !move.before().position().isLegal(move.cell());
  }
}
