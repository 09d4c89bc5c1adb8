package dev.gomoku.arena.selfplay;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.Optional;

/**
 * One position and what a network is to learn from it, for the side to move.
 *
 * @param policy by cell, {@code y * width + x}
 */
@SuppressWarnings("ArrayRecordComponent") // It is only written out, and never compared.
record Example(int game, Position position, Cell move, float[] policy, float value, float result) {
  static float resultFor(Side mover, Optional<Side> winner) {
    return winner.map(side -> side == mover ? 1f : 0f).orElse(0.5f);
  }
}
