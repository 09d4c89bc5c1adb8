package dev.gomoku.ai.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The format of the built-in puzzles, which share their rules and board. After a header, a puzzle
 * is its goal and side, its moves, themes and rating, and then its black stones, white stones and
 * solution. Each of these three is a count and a byte for each cell.
 */
final class PuzzlePack {
  private static final int MAGIC = 0x474D4B5A; // GMKZ
  private static final int VERSION = 1;
  private static final int MOST_CELLS = 255;

  private PuzzlePack() {}

  static List<Puzzle> read(InputStream stream) throws IOException {
    DataInputStream in = new DataInputStream(stream);
    try {
      if (in.readInt() != MAGIC || in.readUnsignedByte() != VERSION) {
        throw new IOException("not a file of built-in puzzles of version " + VERSION);
      }
      Rules rules = Rules.parse(in.readUTF());
      BoardSize size = BoardSize.parse(in.readUTF());
      List<Puzzle> puzzles = new ArrayList<>();
      for (int left = in.readUnsignedShort(); left > 0; left--) {
        puzzles.add(readPuzzle(in, rules, size));
      }
      return puzzles;
    } catch (EOFException e) {
      throw new IOException("the file of puzzles is cut short", e);
    } catch (IllegalArgumentException e) {
      throw new IOException("the file of puzzles is damaged: " + e.getMessage(), e);
    }
  }

  private static Puzzle readPuzzle(DataInputStream in, Rules rules, BoardSize size)
      throws IOException {
    Puzzle.Goal goal = in.readBoolean() ? Puzzle.Goal.WIN : Puzzle.Goal.DEFEND;
    Side side = in.readBoolean() ? Side.BLACK : Side.WHITE;
    int moves = in.readUnsignedByte();
    int bits = in.readUnsignedShort();
    Set<Puzzle.Theme> themes = EnumSet.allOf(Puzzle.Theme.class);
    themes.removeIf(theme -> (bits & bitOf(theme)) == 0);
    int rating = in.readUnsignedShort();
    Board board = Board.of(size, readCells(in, size), readCells(in, size));
    return new Puzzle(
        Position.of(rules, board, side), goal, moves, readCells(in, size), themes, rating);
  }

  private static List<Cell> readCells(DataInputStream in, BoardSize size) throws IOException {
    byte[] numbers = new byte[in.readUnsignedByte()];
    in.readFully(numbers);
    List<Cell> cells = new ArrayList<>();
    for (byte number : numbers) {
      cells.add(Cell.of((number & 0xFF) % size.width(), (number & 0xFF) / size.width()));
    }
    return cells;
  }

  static void write(List<Puzzle> puzzles, OutputStream stream) throws IOException {
    Position first = puzzles.get(0).position();
    checkArgument(first.size().area() <= MOST_CELLS, "the board is too large for a byte a cell");
    DataOutputStream out = new DataOutputStream(stream);
    out.writeInt(MAGIC);
    out.writeByte(VERSION);
    out.writeUTF(first.rules().id());
    out.writeUTF(first.size().toString());
    out.writeShort(puzzles.size());
    for (Puzzle puzzle : puzzles) {
      Position position = puzzle.position();
      out.writeBoolean(puzzle.goal() == Puzzle.Goal.WIN);
      out.writeBoolean(position.toMove() == Side.BLACK);
      out.writeByte(puzzle.moves());
      out.writeShort(puzzle.themes().stream().mapToInt(PuzzlePack::bitOf).sum());
      out.writeShort(puzzle.rating());
      writeCells(position.board().stones(Side.BLACK), first.size(), out);
      writeCells(position.board().stones(Side.WHITE), first.size(), out);
      writeCells(puzzle.solution(), first.size(), out);
    }
  }

  private static void writeCells(List<Cell> cells, BoardSize size, DataOutputStream out)
      throws IOException {
    out.writeByte(cells.size());
    for (Cell cell : cells) {
      out.writeByte(cell.y() * size.width() + cell.x());
    }
  }

  @SuppressWarnings("EnumOrdinal") // New themes are added at the end.
  private static int bitOf(Puzzle.Theme theme) {
    return 1 << theme.ordinal();
  }
}
