package dev.gomoku.arena;

/** The games that one entrant forfeited for one reason. Immutable. */
public final class Forfeits {
  private final Ending ending;
  private final long count;
  private final long firstGame;
  private final String firstDetail;

  Forfeits(Ending ending, long count, long firstGame, String firstDetail) {
    this.ending = ending;
    this.count = count;
    this.firstGame = firstGame;
    this.firstDetail = firstDetail;
  }

  Forfeits plus(Forfeits later) {
    return new Forfeits(ending, count + later.count, firstGame, firstDetail);
  }

  /** Returns the reason. */
  public Ending ending() {
    return ending;
  }

  /** Returns the number of games. */
  public long count() {
    return count;
  }

  /** Returns the index of the first of them. */
  public long firstGame() {
    return firstGame;
  }

  /** Returns what the entrant did in the first of them. */
  public String firstDetail() {
    return firstDetail;
  }

  /** Returns text such as "2 by timeout, first in game 7: took 512 ms of 200 ms". */
  @Override
  public String toString() {
    return "%d by %s, %sin game %d: %s"
        .formatted(count, ending, count == 1 ? "" : "first ", firstGame, firstDetail);
  }
}
