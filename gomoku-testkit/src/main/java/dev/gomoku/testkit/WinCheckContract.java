package dev.gomoku.testkit;

import dev.gomoku.core.Game;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * Holds your own win check to the rules. A test class implements one method:
 *
 * <pre>{@code
 * class MyWinCheckTest implements WinCheckContract {
 *   public boolean wins(Placement move) {
 *     return MyGame.hasFive(move.gridAfter(), move.x(), move.y());
 *   }
 * }
 * }</pre>
 *
 * <p>Override {@link #rules} and {@link #size} for anything but freestyle on 15 x 15.
 */
public interface WinCheckContract extends Contract {
  /**
   * Tells whether your code finds that the move wins. Nobody has won before it. Under rules with
   * fouls the move may be one, and then it does not win.
   */
  boolean wins(Placement move);

  /** Provides {@link Sweep#placements} and then {@link #placements}. */
  @Provide
  default Arbitrary<Placement> sweptPlacements() {
    return new SweptArbitrary<>(
        this,
        placements(),
        each -> Sweep.placements(each.rules(), each.size()),
        move -> Samples.shrinkable(move, any -> true));
  }

  /** Your check finds every win and no other, and throws nothing. */
  @Property(shrinking = ShrinkingMode.FULL)
  @AddLifecycleHook(SweepFirst.class)
  default void findsExactlyTheWinningMoves(@ForAll("sweptPlacements") Placement move) {
    Game before = move.before();
    Game shown = before.position().isLegal(move.cell()) ? before.play(move.cell()) : before;
    boolean wins =
        ReferenceRules.of(before.rules())
            .winsAt(move.gridBefore(), move.x(), move.y(), move.side());
    if (FailureReports.ask(this::wins, move, shown) != wins) {
      String verdicts =
          wins
              ? " wins, but your check says that it does not."
              : " does not win, but your check says that it does.";
      throw FailureReports.failure(
          "Under " + before.rules() + ", " + FailureReports.name(move) + verdicts, shown);
    }
  }
}
