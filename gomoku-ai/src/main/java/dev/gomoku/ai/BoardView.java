package dev.gomoku.ai;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.engine.evaluation.ThreatEvaluation;
import dev.gomoku.ai.engine.search.RootMoves;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * A position as the engine sees it, read-only: its stones, the threats at each cell, and the moves
 * worth considering. The view that an {@link Evaluator} is given follows the search's board.
 *
 * <p>Only {@link #candidates} and the first {@link #networkScore} allocate. A method that takes a
 * cell throws {@link IllegalArgumentException} if it is off the board. Not safe to share between
 * threads.
 */
public final class BoardView {

  private final ThreatBoard board;
  private final IntSupplier network;

  BoardView(ThreatBoard board, IntSupplier network) {
    this.board = board;
    this.network = network;
  }

  /** Works out the threats of a position. */
  public static BoardView of(Position position) {
    return new BoardView(
        new ThreatBoard(position, 0),
        Suppliers.memoize(() -> SearchBoard.of(position).score())::get);
  }

  /** Returns the board's dimensions. */
  public BoardSize size() {
    return board.grid().size();
  }

  /** Returns the rules. */
  public Rules rules() {
    return board.rules();
  }

  /** Returns the side to move. */
  public Side toMove() {
    return ThreatBoard.sideAt(board.toMove());
  }

  /** Returns the side whose stone is on the cell, if there is one. */
  public Optional<Side> stoneAt(Cell cell) {
    return PublicNames.side(board.stoneAt(indexOf(cell)));
  }

  /** Tells whether the cell is empty and a side's stone there would be a foul. */
  public boolean isForbidden(Cell cell, Side side) {
    int index = indexOf(cell);
    return board.isEmpty(index) && board.isForbidden(index, indexOf(side));
  }

  /**
   * Returns what a side's stone on the cell would make. Each line is judged alone, so under rules
   * with fouls a three counts even if the point that would follow it up is forbidden.
   */
  public Threat threatAt(Cell cell, Side side) {
    return PublicNames.threat(board, indexOf(cell), indexOf(side));
  }

  /**
   * Returns how promising the cell is for a side: what it makes plus what it blocks, or 0 if it
   * cannot be played. The number serves to compare cells, and its scale may change.
   */
  public int moveScore(Cell cell, Side side) {
    return isPlayable(cell, side) ? board.promise(indexOf(cell), indexOf(side)) : 0;
  }

  /**
   * Returns the cells near a stone, and the centre, that the side to move may play, by falling
   * {@link #moveScore}. If there is none, it returns whatever other cells may be played.
   */
  public List<Cell> candidates() {
    return RootMoves.list(board, new ThreatEvaluation(board), cell -> true, 1).stream()
        .map(this::cellAt)
        .collect(ImmutableList.toImmutableList());
  }

  /**
   * Returns the network's score for the side to move, as {@link SearchBoard#score} does. In an
   * engine's search it comes from that engine's weights, and otherwise from the built-in ones.
   */
  public int networkScore() {
    return network.getAsInt();
  }

  /**
   * Returns the score by threats alone, for the side to move, in the points of {@link Score}. It is
   * quicker than {@link #networkScore}, and far weaker.
   */
  public int staticScore() {
    return ThreatEvaluation.ofPositionAlone(board);
  }

  private Cell cellAt(int index) {
    return board.grid().cellAt(index);
  }

  private boolean isPlayable(Cell cell, Side side) {
    return board.isEmpty(indexOf(cell)) && !isForbidden(cell, side);
  }

  private static int indexOf(Side side) {
    return ThreatBoard.indexOf(Objects.requireNonNull(side, "side"));
  }

  private int indexOf(Cell cell) {
    if (!size().contains(cell)) {
      throw new IllegalArgumentException(cell + " is off the " + size() + " board");
    }
    return board.grid().indexOf(cell);
  }
}
