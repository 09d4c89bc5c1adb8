package dev.gomoku.arena.fit;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.engine.threat.Grid;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/**
 * A game of self-play, with what the search found before each move. Cells are {@link Grid} numbers,
 * and Black moves first. Immutable.
 */
public final class ScoredGame {
  /** Stands for the best move of a position that was not searched. */
  public static final int NOT_SEARCHED = Grid.NO_CELL;

  /** Beyond this score a game is as good as decided, and a position has little to teach. */
  public static final int CLEAR_POINTS = 700;

  /**
   * One move.
   *
   * @param score the search's score for the side that made it
   */
  public record Turn(int played, int best, int score) {}

  // Millions of turns are held at once, so they are not kept as objects.
  private final short[] turns;
  private final int result;

  /** Makes a game whose result is 1 if Black won, -1 if White did, and else 0. */
  public ScoredGame(List<Turn> turns, int result) {
    this(new short[3 * turns.size()], result);
    for (int ply = 0; ply < turns.size(); ply++) {
      this.turns[3 * ply] = (short) turns.get(ply).played();
      this.turns[3 * ply + 1] = (short) turns.get(ply).best();
      this.turns[3 * ply + 2] = (short) turns.get(ply).score();
    }
  }

  private ScoredGame(short[] turns, int result) {
    checkArgument(Math.abs(result) <= 1, "%s is not a game's result", result);
    this.turns = turns;
    this.result = result;
  }

  public int length() {
    return turns.length / 3;
  }

  public int played(int ply) {
    return turns[3 * ply];
  }

  public int best(int ply) {
    return turns[3 * ply + 1];
  }

  public int score(int ply) {
    return turns[3 * ply + 2];
  }

  public int result() {
    return result;
  }

  void write(DataOutput out) throws IOException {
    out.writeByte(result);
    out.writeShort(length());
    for (short number : turns) {
      out.writeShort(number);
    }
  }

  static ScoredGame read(DataInput in) throws IOException {
    int result = in.readByte();
    short[] turns = new short[3 * in.readUnsignedShort()];
    for (int i = 0; i < turns.length; i++) {
      turns[i] = in.readShort();
    }
    return new ScoredGame(turns, result);
  }
}
