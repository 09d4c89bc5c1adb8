package dev.gomoku.ai.fit;

import static dev.gomoku.ai.network.Parameters.CHANNELS;

import dev.gomoku.ai.threat.Grid;
import dev.gomoku.ai.threat.Lines;
import dev.gomoku.ai.threat.ThreatBoard;
import java.util.Arrays;

/**
 * The channels of every empty cell through one game, and their sum. A cell stays the same for many
 * moves, so its gradient is saved up and passed on to its line vectors only when it changes.
 */
final class CellLayer {
  private static final int LINES = 2 * Grid.DIRECTIONS;

  /** The sum of the channels. */
  final float[] sum = new float[CHANNELS];

  /** The gradient of the sum, added up over the game so far. */
  final float[] sumGradient = new float[CHANNELS];

  /** By cell. */
  final float[][] channels;

  /** By cell: the gradient that it is owed, less {@link #sumGradient}. */
  final float[][] cellGradients;

  private final LineVectors lines;
  private final ThreatBoard board;
  private final int[] vectorsOfCells;
  private final float[] owed = new float[CHANNELS];

  CellLayer(LineVectors lines, ThreatBoard board) {
    this.lines = lines;
    this.board = board;
    this.channels = new float[board.grid().area()][CHANNELS];
    this.cellGradients = new float[channels.length][CHANNELS];
    this.vectorsOfCells = new int[channels.length * LINES];
  }

  /** Starts on the board as it stands. */
  void start() {
    Arrays.fill(sum, 0);
    Arrays.fill(sumGradient, 0);
    for (int cell = 0; cell < channels.length; cell++) {
      if (board.isEmpty(cell)) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
          readLine(cell, direction);
        }
        open(cell);
      }
    }
  }

  /** Follows the move that has just been made on the board. */
  void made(int stone) {
    settle(stone);
    Lines words = board.lines();
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      int place = board.grid().place(stone, direction);
      for (long rest = words.emptyWithinReach(words.word(place), place);
          rest != 0;
          rest &= rest - 1) {
        int distance = (Long.numberOfTrailingZeros(rest) - (place & 63)) / 2;
        int cell = stone + distance * board.grid().step(direction);
        settle(cell);
        readLine(cell, direction);
        open(cell);
      }
    }
  }

  /** Passes on whatever the cells are still owed. */
  void finish() {
    for (int cell = 0; cell < channels.length; cell++) {
      if (board.isEmpty(cell)) {
        settle(cell);
      }
    }
  }

  private void readLine(int cell, int direction) {
    for (int side = 0; side < 2; side++) {
      vectorsOfCells[cell * LINES + 2 * direction + side] =
          lines.at(side, board.lines().index(cell, direction, side));
    }
  }

  private void open(int cell) {
    float[] cellChannels = channels[cell];
    float[] cellGradient = cellGradients[cell];
    Arrays.fill(cellChannels, 0);
    for (int line = cell * LINES; line < (cell + 1) * LINES; line += 4) {
      float[] first = lines.vectors[vectorsOfCells[line]];
      float[] second = lines.vectors[vectorsOfCells[line + 1]];
      float[] third = lines.vectors[vectorsOfCells[line + 2]];
      float[] fourth = lines.vectors[vectorsOfCells[line + 3]];
      for (int channel = 0; channel < CHANNELS; channel++) {
        cellChannels[channel] +=
            first[channel] + second[channel] + third[channel] + fourth[channel];
      }
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
      cellChannels[channel] = (cellChannels[channel] + Math.abs(cellChannels[channel])) / 2;
      sum[channel] += cellChannels[channel];
      cellGradient[channel] = -sumGradient[channel];
    }
  }

  private void settle(int cell) {
    float[] cellChannels = channels[cell];
    float[] cellGradient = cellGradients[cell];
    for (int channel = 0; channel < CHANNELS; channel++) {
      sum[channel] -= cellChannels[channel];
      // 1 if the channel is above zero, without a branch that would often be mispredicted.
      int isActive = -Float.floatToRawIntBits(cellChannels[channel]) >>> 31;
      owed[channel] = isActive * (cellGradient[channel] + sumGradient[channel]);
    }
    for (int line = cell * LINES; line < (cell + 1) * LINES; line += 4) {
      float[] first = lines.vectorGradients[vectorsOfCells[line]];
      float[] second = lines.vectorGradients[vectorsOfCells[line + 1]];
      float[] third = lines.vectorGradients[vectorsOfCells[line + 2]];
      float[] fourth = lines.vectorGradients[vectorsOfCells[line + 3]];
      for (int channel = 0; channel < CHANNELS; channel++) {
        float gradient = owed[channel];
        first[channel] += gradient;
        second[channel] += gradient;
        third[channel] += gradient;
        fourth[channel] += gradient;
      }
    }
  }
}
