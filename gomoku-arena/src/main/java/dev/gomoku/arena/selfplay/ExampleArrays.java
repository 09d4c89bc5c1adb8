package dev.gomoku.arena.selfplay;

import static dev.gomoku.arena.selfplay.NpzWriter.FLOAT32;
import static dev.gomoku.arena.selfplay.NpzWriter.INT32;
import static dev.gomoku.arena.selfplay.NpzWriter.INT8;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** The arrays of one file, as docs/selfplay.md describes them. */
record ExampleArrays(BoardSize size, List<Example> examples) {
  /** Version 2 added the legal moves. */
  static final int VERSION = 2;

  private interface Row {
    void write(Example example, DataOutput out) throws IOException;
  }

  void writeTo(NpzWriter npz) throws IOException {
    int count = examples.size();
    npz.array("version", INT32).writeInt(VERSION);
    fill(npz.array("boards", INT8, count, size.height(), size.width()), this::writeBoard);
    fill(
        npz.array("to_move", INT8, count),
        (row, out) -> out.writeByte(numberOf(row.position().toMove())));
    fill(
        npz.array("policy", FLOAT32, count, size.height(), size.width()),
        ExampleArrays::writePolicy);
    fill(npz.array("legal", NpzWriter.BOOL, count, size.height(), size.width()), this::writeLegal);
    fill(npz.array("value", FLOAT32, count), (row, out) -> out.writeFloat(row.value()));
    fill(npz.array("result", FLOAT32, count), (row, out) -> out.writeFloat(row.result()));
    fill(
        npz.array("move", INT32, count),
        (row, out) -> out.writeInt(row.move().y() * size.width() + row.move().x()));
    fill(npz.array("game", INT32, count), (row, out) -> out.writeInt(row.game()));
  }

  private void fill(DataOutput array, Row row) throws IOException {
    for (Example example : examples) {
      row.write(example, array);
    }
  }

  private void writeBoard(Example example, DataOutput out) throws IOException {
    byte[] stones = new byte[size.area()];
    for (Side side : Side.values()) {
      for (Cell cell : example.position().board().stones(side)) {
        stones[cell.y() * size.width() + cell.x()] = numberOf(side);
      }
    }
    out.write(stones);
  }

  private void writeLegal(Example example, DataOutput out) throws IOException {
    byte[] legal = new byte[size.area()];
    example.position().legalCells().forEach(cell -> legal[cell.y() * size.width() + cell.x()] = 1);
    out.write(legal);
  }

  private static void writePolicy(Example example, DataOutput out) throws IOException {
    for (float share : example.policy()) {
      out.writeFloat(share);
    }
  }

  private static byte numberOf(Side side) {
    return (byte) (side == Side.BLACK ? 1 : 2);
  }
}
