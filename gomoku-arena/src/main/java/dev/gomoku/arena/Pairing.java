package dev.gomoku.arena;

/** The games between two entrants. Immutable. */
public final class Pairing {
  private final String first;
  private final String second;
  private final Points points;

  Pairing(String first, String second, Points points) {
    this.first = first;
    this.second = second;
    this.points = points;
  }

  /** Returns the name of the entrant that was entered earlier. */
  public String first() {
    return first;
  }

  /** Returns the other entrant's name. */
  public String second() {
    return second;
  }

  /** Returns the first entrant's points. */
  public Points points() {
    return points;
  }

  @Override
  public String toString() {
    return first + " against " + second + ": " + points;
  }
}
