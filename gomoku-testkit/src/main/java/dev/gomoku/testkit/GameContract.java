package dev.gomoku.testkit;

import dev.gomoku.core.Game;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * Holds your whole game object to the rules, through play, undo and restart. After each call its
 * board, its turn and its result must be right. A test class implements {@link #newGame}.
 */
public interface GameContract extends Contract {
  /** Returns a new game of yours, on an empty board with Black to move. */
  GameAdapter newGame();

  /**
   * Tells whether the contract may call {@link GameAdapter#undo} in this state; always, unless
   * overridden. Return false if your game has no undo, or {@code !game.isOver()} if it has none
   * after the end.
   */
  default boolean mayUndo(Game game) {
    return true;
  }

  /** Tells whether your game plays a forbidden move as a loss. Unless overridden, it refuses it. */
  default boolean foulLoses() {
    return false;
  }

  /** Provides constructed scripts and then random ones, under the {@link #conditions}. */
  @Provide
  default Arbitrary<GameScript> sweptScripts() {
    return new SweptArbitrary<>(
        this,
        conditions().flatMap(ScriptWriter::random),
        ScriptWriter::sweep,
        ShrinkableScript::new);
  }

  /** Your game shows what the rules say after every call, and throws only to refuse one. */
  @Property(tries = 100, shrinking = ShrinkingMode.FULL)
  @AddLifecycleHook(SweepFirst.class)
  default void followsTheRulesThroughEveryCall(@ForAll("sweptScripts") GameScript script) {
    ScriptRun.check(this, script);
  }
}
