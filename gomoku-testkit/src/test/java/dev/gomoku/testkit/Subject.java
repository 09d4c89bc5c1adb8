package dev.gomoku.testkit;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;

/** Code under test. It plays the game that its {@link Mistake} names, unless it is told another. */
abstract class Subject implements Contract {
  private final Mistake mistake = getClass().getAnnotation(Mistake.class);
  Rules rules = mistake == null ? Rules.freestyle() : Rules.parse(mistake.rules());
  BoardSize size = mistake == null ? BoardSize.DEFAULT : BoardSize.parse(mistake.size());

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public BoardSize size() {
    return size;
  }
}
