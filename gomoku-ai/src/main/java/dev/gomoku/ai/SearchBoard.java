package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.gomoku.ai.engine.board.SettledScore;
import dev.gomoku.ai.engine.board.TrailingBoard;
import dev.gomoku.ai.engine.threat.Grid;
import dev.gomoku.ai.engine.threat.StoneBoard;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;

/**
 * The engine's board and network, for a search of your own. Mutable, and for one thread.
 *
 * <pre>{@code
 * SearchBoard board = SearchBoard.of(position);
 * int[] cells = new int[position.size().area()];
 * float[] priors = new float[cells.length];
 * int count = board.candidates(cells);
 * board.policy(cells, count, priors);
 * board.make(cells[0]);
 * double chance = board.winChance();
 * board.undo();
 * }</pre>
 *
 * <p>Cells are numbers, {@code y * width + x}. A number that is off the board, or an array that is
 * too short, is refused with {@link IllegalArgumentException}. No refused call changes the board.
 *
 * <p>A search allocates nothing, once the network's stacks have grown to its depth. Threats and the
 * network are worked out only when you ask for them, so moves alone are very cheap.
 */
public final class SearchBoard {
  private final Grid grid;
  private final StoneBoard stones;
  private final TrailingBoard trailing;
  private Position start;

  private SearchBoard(Position position, Weights weights) {
    this.start = position;
    this.stones = new StoneBoard(position);
    this.grid = stones.grid();
    this.trailing = new TrailingBoard(stones, position, weights.networks());
  }

  /** Sets up a position, with the {@linkplain Weights#builtIn built-in} weights. */
  public static SearchBoard of(Position position) {
    return of(position, Weights.builtIn());
  }

  /** Sets up a position. Where the weights hold no network, threat scores take its place. */
  public static SearchBoard of(Position position, Weights weights) {
    return new SearchBoard(position, weights);
  }

  /**
   * Sets up another position in the same memory.
   *
   * @throws IllegalArgumentException if it has other rules or another size
   */
  public void reset(Position position) {
    checkArgument(
        position.rules().equals(rules()) && position.size().equals(size()),
        "this board is for %s on %s, not for %s on %s",
        rules(),
        size(),
        position.rules(),
        position.size());
    start = position;
    stones.load(position);
    trailing.load(position);
  }

  /** Returns the board's dimensions. */
  public BoardSize size() {
    return grid.size();
  }

  /** Returns the rules. */
  public Rules rules() {
    return start.rules();
  }

  /** Returns the number of a cell. */
  public int numberOf(Cell cell) {
    checkArgument(size().contains(cell), "%s is off the %s board", cell, size());
    return grid.indexOf(cell);
  }

  /** Returns the cell that has a number. */
  public Cell cellAt(int cell) {
    return grid.cellAt(onBoard(cell));
  }

  /** Returns the side to move. */
  public Side toMove() {
    return ThreatBoard.sideAt(stones.toMove());
  }

  /** Returns how many moves and passes have been made since the set-up. */
  public int ply() {
    return stones.ply();
  }

  /** Returns the side whose stone is on the cell, if there is one. */
  public Optional<Side> stoneAt(int cell) {
    return PublicNames.side(stones.stoneAt(onBoard(cell)));
  }

  /**
   * Returns a hash of the stones and the side to move, however they came about. It is not {@link
   * Position#hash}, and may differ in a later release.
   */
  public long hash() {
    return stones.hash();
  }

  /** Returns the moves since the set-up as a game. This is slow, and allocates. */
  public Game toGame() {
    Game game = Game.from(start);
    for (int ply = 0; ply < ply(); ply++) {
      game = game.play(moveOf(stones.moveAt(ply)));
    }
    return game;
  }

  /** Tells whether a side has won, the board is full, or both sides have just passed. */
  public boolean isOver() {
    return stones.isOver();
  }

  /** Returns the side that has won; nothing in a draw, or while the game goes on. */
  public Optional<Side> winner() {
    return PublicNames.side(stones.winner());
  }

  /** Tells whether the side to move may play the cell. */
  public boolean isLegal(int cell) {
    return isEmpty(cell) && !isOver() && !stones.isForbidden(cell, stones.toMove());
  }

  /** Tells whether the side to move may pass. */
  public boolean canPass() {
    return !isOver() && grid.area() - stones.emptyCount() >= rules().stonesBeforePass();
  }

  /** Tells whether the cell is empty and a side's stone there would be a foul. */
  public boolean isForbidden(int cell, Side side) {
    return isEmpty(cell) && stones.isForbidden(cell, indexOf(side));
  }

  /** Returns what a side's stone on the cell would make, as {@link BoardView#threatAt} does. */
  public Threat threatAt(int cell, Side side) {
    return PublicNames.threat(trailing.threats(), onBoard(cell), indexOf(side));
  }

  /**
   * Plays a cell for the side to move.
   *
   * @throws IllegalMoveException if it is occupied or forbidden, or the game is over
   */
  public void make(int cell) {
    if (!isLegal(cell)) {
      refuse(cell);
    }
    stones.make(cell);
  }

  /**
   * Gives the turn away. A second pass in a row draws the game.
   *
   * @throws IllegalMoveException unless the side {@link #canPass}
   */
  public void pass() {
    if (!canPass()) {
      refuse(Grid.NO_CELL);
    }
    stones.make(Grid.NO_CELL);
  }

  /**
   * Plays a random legal cell, each as likely as any other, or passes if there is none.
   *
   * @throws IllegalStateException if the game is over
   */
  public void makeRandom(Random random) {
    checkNotOver();
    stones.make(stones.randomLegalCell(random));
  }

  /**
   * Takes back the latest move or pass.
   *
   * @throws IllegalStateException if there has been none since the set-up
   */
  public void undo() {
    checkState(ply() > 0, "there is no move to take back since the set-up");
    stones.undo();
    trailing.leaderWentBack();
  }

  /**
   * Takes back moves until {@link #ply} has an earlier value again, as after a playout.
   *
   * @throws IllegalArgumentException if that is negative, or above the present one
   */
  public void undoTo(int ply) {
    checkArgument(ply >= 0 && ply <= ply(), "cannot go back from ply %s to %s", ply(), ply);
    while (ply() > ply) {
      stones.undo();
    }
    trailing.leaderWentBack();
  }

  /**
   * Lists every legal cell, in rising order.
   *
   * @param cells receives them, and must have room for the whole board
   * @return how many there are: 0 if the game is over, or the side has to pass
   */
  public int legalCells(int[] cells) {
    checkRoom(cells.length, grid.area());
    int count = 0;
    for (int cell = 0; cell < grid.area(); cell++) {
      if (isLegal(cell)) {
        cells[count++] = cell;
      }
    }
    return count;
  }

  /**
   * Lists the legal cells that are worth searching, in rising order: those near the stones, or the
   * centre of an empty board. If a cell wins at once, only such cells are listed. If a threat must
   * be answered, cells that lose to it by force are left out, unless all do.
   *
   * @param cells receives them, and must have room for the whole board
   * @return how many there are: 0 only if there are no {@link #legalCells}
   */
  public int candidates(int[] cells) {
    checkRoom(cells.length, grid.area());
    return isOver() ? 0 : trailing.candidates(cells);
  }

  /**
   * Gives the network's probability that each of some cells is the best of them. They sum to 1.
   * Where the threats decide the game, or a four must be answered, they come from the threats.
   *
   * @param cells empty cells, of which the first {@code count} are rated
   * @param priors receives the probabilities, in the order of the cells
   * @throws IllegalArgumentException if a cell is occupied
   * @throws IllegalStateException if the game is over
   */
  public void policy(int[] cells, int count, float[] priors) {
    checkNotOver();
    checkArgument(count >= 0 && count <= grid.area(), "a board has no %s cells to rate", count);
    checkRoom(Math.min(cells.length, priors.length), count);
    for (int i = 0; i < count; i++) {
      if (!isEmpty(cells[i])) {
        throw new IllegalArgumentException(cellAt(cells[i]) + " is occupied, so it has no prior");
      }
    }
    trailing.priors(cells, count, priors);
  }

  /**
   * Returns the network's expected result for the side to move, from 0 to 1, with a draw as half.
   * It is exactly 0 or 1 only if that is certain: the game is over, or the threats on the board
   * decide it. A side that faces a four is rated after its block.
   */
  public double winChance() {
    return SettledScore.winChanceOf(score());
  }

  /**
   * Returns the same judgement as {@link #winChance} in the points of {@link Score}. It is 10,000
   * for a certain win, -10,000 for a certain loss, and otherwise within 3,000 of zero.
   */
  public int score() {
    if (!isOver()) {
      return trailing.score();
    }
    if (stones.winner() == ThreatBoard.EMPTY) {
      return 0;
    }
    return stones.winner() == stones.toMove() ? SettledScore.CERTAIN : -SettledScore.CERTAIN;
  }

  /** Returns a diagram of the position. */
  @Override
  public String toString() {
    return toGame().toString();
  }

  /** The core has the exception, with its reason and its words. */
  private void refuse(int cell) {
    Game accepted = toGame().play(moveOf(cell));
    throw new AssertionError("the rules accept a move that the board refuses:\n" + accepted);
  }

  private Move moveOf(int cell) {
    return cell == Grid.NO_CELL ? Pass.PASS : grid.cellAt(cell);
  }

  private boolean isEmpty(int cell) {
    return stones.stoneAt(onBoard(cell)) == ThreatBoard.EMPTY;
  }

  private int onBoard(int cell) {
    checkArgument(cell >= 0 && cell < grid.area(), "cell %s is off the %s board", cell, size());
    return cell;
  }

  private void checkNotOver() {
    checkState(!isOver(), "the game is over");
  }

  private static void checkRoom(int length, int needed) {
    checkArgument(length >= needed, "an array of %s has no room for %s cells", length, needed);
  }

  private static int indexOf(Side side) {
    return ThreatBoard.indexOf(Objects.requireNonNull(side, "side"));
  }
}
