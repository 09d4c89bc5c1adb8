package dev.gomoku.testkit;

import dev.gomoku.core.Foul;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * Holds your own test of forbidden moves to the rules. A test class implements one method:
 *
 * <pre>{@code
 * class MyFoulTest implements ForbiddenMoveContract {
 *   public boolean isForbidden(Placement move) {
 *     return MyRenju.isFoul(move.gridBefore(), move.x(), move.y());
 *   }
 * }
 * }</pre>
 */
public interface ForbiddenMoveContract extends Contract {
  /**
   * Tells whether your code forbids the move. It is asked only about a side to which something is
   * forbidden: in Renju, only about Black.
   */
  boolean isForbidden(Placement move);

  /** Returns the rules to test under, which must forbid something; Renju unless overridden. */
  @Override
  default Rules rules() {
    return Rules.renju();
  }

  /** Provides {@link GomokuArbitraries#fights} under the {@link #conditions}. */
  @Provide
  default Arbitrary<Placement> fights() {
    return conditions().flatMap(each -> GomokuArbitraries.fights(each.rules(), each.size()));
  }

  /** Provides {@link Sweep#fights} and then {@link #fights}. */
  @Provide
  default Arbitrary<Placement> sweptFights() {
    return new SweptArbitrary<>(
        this,
        fights(),
        each -> Sweep.fights(each.rules(), each.size()),
        move ->
            Samples.shrinkable(
                move, each -> !each.before().rules().forbidden(each.side()).isEmpty()));
  }

  /** Your check forbids every foul and no other move, and throws nothing. */
  @Property(shrinking = ShrinkingMode.FULL)
  @AddLifecycleHook(SweepFirst.class)
  default void forbidsExactlyTheFouls(@ForAll("sweptFights") Placement move) {
    Game before = move.before();
    Optional<Foul> foul =
        ReferenceRules.of(before.rules())
            .foulAt(move.gridBefore(), move.x(), move.y(), move.side());
    if (FailureReports.ask(this::isForbidden, move, before) != foul.isPresent()) {
      String verdicts =
          foul.map(shape -> " is a forbidden " + shape.id() + ", but your check allows it.")
              .orElse(" is legal, but your check forbids it.");
      String headline = "Under " + before.rules() + ", " + FailureReports.name(move) + verdicts;
      throw FailureReports.failure(headline + " " + FoulExplanation.of(move), before);
    }
  }
}
