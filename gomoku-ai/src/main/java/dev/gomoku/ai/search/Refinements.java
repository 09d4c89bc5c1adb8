package dev.gomoku.ai.search;

/**
 * What the search does only with the network's policy. The levels search without one, and must keep
 * the strength that they were rated at.
 *
 * @param correctionShare how much of a {@link ScoreCorrection} a static score gets
 * @param futilityDoubt how far the score of a futile node is taken back towards beta, from 0 to 1
 * @param cutOffDoubt the same for a cut-off: the plies that beta counts for, against the depth
 * @param secondSearchShift the plies by which a reduced move's second search is made deeper if the
 *     first was clearly above alpha, and shallower if it barely was
 * @param rootReductionPerShortfall the plies of reduction for each point that a root move ranks
 *     below the best
 * @param triesFoursEverywhere whether every new node looks for a win by fours, and not only the
 *     horizon
 * @param joinsDistantFours whether a four may follow one that lies four cells away on its line
 * @param keepsHistory whether a search that builds on the table builds on the history too
 */
record Refinements(
    float correctionShare,
    float futilityDoubt,
    float cutOffDoubt,
    float secondSearchShift,
    float rootReductionPerShortfall,
    boolean triesFoursEverywhere,
    boolean joinsDistantFours,
    boolean keepsHistory) {
  static final Refinements NONE = new Refinements(0, 0, 0, 0, 0, false, false, false);

  static final Refinements FOR_NETWORK =
      new Refinements(0.45f, 0.3f, 1.5f, 0.6f, 0.013f, true, true, true);
}
