package dev.gomoku.ai;

import java.util.List;

/** The engine's network. Most nodes are visited only once, so its policy waits until it is due. */
enum BuiltInSource implements PolicyValueSource {
  INSTANCE;

  @Override
  public void evaluate(List<Leaf> batch) {
    for (Leaf leaf : batch) {
      if (leaf.needsPolicy()) {
        int[] moves = leaf.moves();
        float[] priors = new float[moves.length];
        leaf.board().policy(moves, moves.length, priors);
        leaf.setPolicy(priors);
      } else {
        double chance = leaf.board().winChance();
        if (chance == 0 || chance == 1) {
          leaf.setProven(chance == 1);
        } else {
          leaf.setWinChance(chance);
        }
      }
    }
  }
}
