package dev.gomoku.ai.players.levels;

/**
 * What sets one level apart from another.
 *
 * @param attention the chance of noticing an unbroken three near the latest moves
 * @param forkSense the chance of noticing that two threats meet in a cell
 * @param noise how far the liking for a quiet move strays, as the deviation of its logarithm
 * @param diligence the chance of looking ahead on a turn
 * @param nodes the size of the search; 0 for a player who does not look ahead
 */
public record Skill(
    double attention, double forkSense, double noise, double diligence, long nodes) {
  /** Returns the skill that lies a share of the way to a greater one. */
  public Skill towards(Skill greater, double share) {
    // Each doubling of the nodes is worth about the same.
    double growth = searches() ? StrictMath.pow((double) greater.nodes / nodes, share - 1) : 1;
    return new Skill(
        attention + share * (greater.attention - attention),
        forkSense + share * (greater.forkSense - forkSense),
        noise + share * (greater.noise - noise),
        diligence + share * (greater.diligence - diligence),
        Math.round(greater.nodes * growth));
  }

  boolean searches() {
    return nodes > 0;
  }
}
