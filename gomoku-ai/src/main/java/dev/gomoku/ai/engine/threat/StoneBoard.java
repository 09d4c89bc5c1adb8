package dev.gomoku.ai.engine.threat;

import static dev.gomoku.ai.engine.threat.ThreatBoard.BLACK;
import static dev.gomoku.ai.engine.threat.ThreatBoard.EMPTY;
import static dev.gomoku.ai.engine.threat.ThreatBoard.WHITE;

import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.Random;

/**
 * A mutable board that knows the rules and no threats, so a move costs a small part of what it does
 * on a {@link ThreatBoard}, whose numbers for cells and sides it shares. It has room for a whole
 * game, notices its end, and checks no move.
 */
public final class StoneBoard {
  private final Grid grid;
  private final Lines lines;
  private final FoulDetector[] detectors = new FoulDetector[2];
  private final boolean[] hasFouls = new boolean[2];
  private final byte[] stones;
  private final int[] moves;

  /** The empty cells in no particular order, so that one can be drawn at once. */
  private final int[] emptyCells;

  /** By cell: where it is in {@link #emptyCells}, or was when it was taken. */
  private final int[] slots;

  private int emptyCount;
  private int ply;
  private int toMove;
  private int winner;
  private long hash;

  public StoneBoard(Position position) {
    this.grid = Grid.of(position.size());
    this.lines = new Lines(grid, position.rules());
    for (Side side : Side.values()) {
      int index = ThreatBoard.indexOf(side);
      detectors[index] = new FoulDetector(lines, index, CellTable.of(position.rules(), side));
      hasFouls[index] = !position.rules().forbidden(side).isEmpty();
    }
    this.stones = new byte[grid.area()];
    // A pass can come before each stone, and two in a row end the game.
    this.moves = new int[2 * grid.area() + 1];
    this.emptyCells = new int[grid.area()];
    this.slots = new int[grid.area()];
    load(position);
  }

  /** Sets up a position of the same rules and size. */
  public void load(Position position) {
    ply = 0;
    toMove = ThreatBoard.indexOf(position.toMove());
    winner = position.outcome().flatMap(Outcome::winner).map(ThreatBoard::indexOf).orElse(EMPTY);
    hash = toMove == BLACK ? 0 : HashKeys.TURN;
    emptyCount = grid.area();
    lines.clear();
    for (int cell = 0; cell < grid.area(); cell++) {
      stones[cell] = EMPTY;
      emptyCells[cell] = cell;
      slots[cell] = cell;
    }
    position.board().stones(Side.BLACK).forEach(cell -> putStone(grid.indexOf(cell), BLACK));
    position.board().stones(Side.WHITE).forEach(cell -> putStone(grid.indexOf(cell), WHITE));
  }

  /** Puts a stone of the side to move on an empty cell, or passes for {@link Grid#NO_CELL}. */
  public void make(int cell) {
    if (cell != Grid.NO_CELL) {
      winner = CellTable.kind(detectors[toMove].factsAt(cell)) == Kind.FIVE ? toMove : EMPTY;
      putStone(cell, toMove);
    }
    moves[ply++] = cell;
    changeTurn();
  }

  public void undo() {
    changeTurn();
    int cell = moves[--ply];
    if (cell != Grid.NO_CELL) {
      takeStone(cell, toMove);
      winner = EMPTY;
    }
  }

  private void changeTurn() {
    toMove ^= 1;
    hash ^= HashKeys.TURN;
  }

  private void putStone(int cell, int side) {
    stones[cell] = (byte) side;
    lines.toggle(cell, side);
    hash ^= HashKeys.stone(cell, side);
    int last = emptyCells[--emptyCount];
    emptyCells[slots[cell]] = last;
    slots[last] = slots[cell];
  }

  /** Restores the order of the empty cells too, so a seed gives the same playout after any undo. */
  private void takeStone(int cell, int side) {
    stones[cell] = EMPTY;
    lines.toggle(cell, side);
    hash ^= HashKeys.stone(cell, side);
    int moved = emptyCells[slots[cell]];
    emptyCells[slots[cell]] = cell;
    emptyCells[emptyCount] = moved;
    slots[moved] = emptyCount++;
  }

  public Grid grid() {
    return grid;
  }

  public int maxPlies() {
    return moves.length;
  }

  public int ply() {
    return ply;
  }

  /** One of the moves since the set-up, counting from 0. */
  public int moveAt(int earlierPly) {
    return moves[earlierPly];
  }

  public int toMove() {
    return toMove;
  }

  public long hash() {
    return hash;
  }

  public int stoneAt(int cell) {
    return stones[cell];
  }

  public int emptyCount() {
    return emptyCount;
  }

  /** Draws one of the mover's legal cells, or {@link Grid#NO_CELL} if all are forbidden. */
  public int randomLegalCell(Random random) {
    int cell = emptyCells[random.nextInt(emptyCount)];
    if (isForbidden(cell, toMove) && !hasLegalCell()) {
      return Grid.NO_CELL;
    }
    while (isForbidden(cell, toMove)) {
      cell = emptyCells[random.nextInt(emptyCount)];
    }
    return cell;
  }

  private boolean hasLegalCell() {
    for (int slot = 0; slot < emptyCount; slot++) {
      if (!isForbidden(emptyCells[slot], toMove)) {
        return true;
      }
    }
    return false;
  }

  /** Tells, exactly, whether an empty cell is forbidden to a side. */
  public boolean isForbidden(int cell, int side) {
    return hasFouls[side] && detectors[side].isForbidden(cell, detectors[side].factsAt(cell));
  }

  /** The side that has won, or {@code EMPTY}. */
  public int winner() {
    return winner;
  }

  public boolean isOver() {
    return winner != EMPTY
        || emptyCount == 0
        || (ply > 1 && moves[ply - 1] == Grid.NO_CELL && moves[ply - 2] == Grid.NO_CELL);
  }
}
