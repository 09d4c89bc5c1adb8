package example.strategy;

import dev.gomoku.ai.protocol.Brain;

/** The strategy as a program for a Gomocup referee. */
public final class PouncerBrain {
  private PouncerBrain() {}

  public static void main(String[] args) {
    Brain.run("pouncer", Pouncer::new);
  }
}
