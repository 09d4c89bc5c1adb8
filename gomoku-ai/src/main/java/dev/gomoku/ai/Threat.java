package dev.gomoku.ai;

import java.util.Locale;

/**
 * The strongest thing that a stone on a cell would make, weakest first. A five is whatever wins
 * under the rules, a four is one stone short of that, and so on.
 */
public enum Threat {
  /** Nothing of note; also for a cell that is occupied or forbidden. */
  NONE,
  /** One more stone would make an open three. */
  OPEN_TWO,
  /** One more stone would make a four. */
  BLOCKED_THREE,
  /** One more stone would make an open four. */
  OPEN_THREE,
  /** Two open threes. */
  DOUBLE_THREE,
  /** One more stone would win, and the opponent can stop it. */
  FOUR,
  /** A four and an open three. */
  FOUR_THREE,
  /** An open four or two fours: no one stone stops the five. */
  OPEN_FOUR,
  /** The stone wins. */
  FIVE;

  /** Returns a name such as {@code open-four}, as in JSON. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Tells whether this is the given threat or a stronger one. */
  public boolean isAtLeast(Threat other) {
    return compareTo(other) >= 0;
  }
}
