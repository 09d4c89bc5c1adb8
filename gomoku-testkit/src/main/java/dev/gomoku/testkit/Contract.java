package dev.gomoku.testkit;

import dev.gomoku.ai.GameConditions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;

/** What every contract is told: the rules and the board. Override what differs. */
public interface Contract {
  /** Returns the rules to test under; freestyle unless overridden. */
  default Rules rules() {
    return Rules.freestyle();
  }

  /** Returns the board to test on; 15 x 15 unless overridden. */
  default BoardSize size() {
    return BoardSize.DEFAULT;
  }

  /** Returns {@link #rules} and {@link #size}. Override it to test under many in one class. */
  default Arbitrary<GameConditions> conditions() {
    return Arbitraries.just(GameConditions.of(rules(), size()));
  }

  /** Provides {@link GomokuArbitraries#placements} under the {@link #conditions}. */
  @Provide
  default Arbitrary<Placement> placements() {
    return conditions().flatMap(each -> GomokuArbitraries.placements(each.rules(), each.size()));
  }

  /** Provides {@link GomokuArbitraries#games} under the {@link #conditions}. */
  @Provide
  default Arbitrary<Game> games() {
    return conditions().flatMap(each -> GomokuArbitraries.games(each.rules(), each.size()));
  }

  /** Provides {@link GomokuArbitraries#unfinishedGames} under the {@link #conditions}. */
  @Provide
  default Arbitrary<Game> unfinishedGames() {
    return conditions()
        .flatMap(each -> GomokuArbitraries.unfinishedGames(each.rules(), each.size()));
  }
}
