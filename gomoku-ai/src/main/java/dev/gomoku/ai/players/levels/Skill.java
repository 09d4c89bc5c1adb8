package dev.gomoku.ai.players.levels;

/**
 * What sets one level apart from another.
 *
 * @param attention the chance of noticing an unbroken three near the latest moves
 * @param forkSense the chance of noticing that two threats meet in a cell
 * @param noise how far the liking for a quiet move strays, as the deviation of its logarithm
 * @param nodes the size of the search; 0 for a player who does not look ahead
 */
public record Skill(double attention, double forkSense, double noise, long nodes) {
  boolean searches() {
    return nodes > 0;
  }
}
