package dev.gomoku.ai.engine.board;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.StoneBoard;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.NetworkCache;
import dev.gomoku.core.Position;

/**
 * The threats and the network of a {@link StoneBoard}, which catch up with it only when they are
 * asked. So a playout never pays for them, and a tree search that comes down the same way again
 * pays only for where it branches off.
 */
public final class TrailingBoard {
  private final StoneBoard leader;
  private final ThreatBoard board;
  private final Evaluation evaluation;
  private final CandidateCells candidates;
  private final SettledScore score;
  private final MovePriors priors;
  private final int[] moves;
  private int ply;

  /** The leader has not taken back any of the first so many moves. */
  private int sharedPlies;

  /** Starts where the leader has just been set up. */
  public TrailingBoard(StoneBoard leader, Position position, NetworkCache networks) {
    this.leader = leader;
    this.board = new ThreatBoard(position, leader.maxPlies());
    this.evaluation = networks.evaluationOf(board);
    evaluation.ownBoard();
    this.candidates = new CandidateCells(board);
    this.score = new SettledScore(board, evaluation);
    this.priors = new MovePriors(board, evaluation);
    this.moves = new int[leader.maxPlies()];
    evaluation.reset();
  }

  /** Starts again, with the same rules and size. */
  public void load(Position position) {
    board.load(position);
    evaluation.reset();
    ply = 0;
    sharedPlies = 0;
  }

  public void leaderWentBack() {
    sharedPlies = Math.min(sharedPlies, leader.ply());
  }

  public ThreatBoard threats() {
    catchUp();
    return board;
  }

  public int candidates(int[] cells) {
    catchUp();
    return candidates.list(cells);
  }

  public int score() {
    catchUp();
    return score.forMover();
  }

  public void priors(int[] cells, int count, float[] result) {
    catchUp();
    priors.fill(cells, count, result);
  }

  private void catchUp() {
    int shared = sharedPlies;
    while (shared < Math.min(ply, leader.ply()) && moves[shared] == leader.moveAt(shared)) {
      shared++;
    }
    while (ply > shared) {
      board.undo();
      evaluation.undone(moves[--ply]);
    }
    while (ply < leader.ply()) {
      make(leader.moveAt(ply));
    }
    sharedPlies = ply;
  }

  private void make(int cell) {
    if (cell == Grid.NO_CELL) {
      board.pass();
    } else {
      board.make(cell);
    }
    evaluation.made(cell);
    moves[ply++] = cell;
  }
}
