package dev.gomoku.demo.paint;

import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import java.util.Collection;
import java.util.Optional;

/**
 * Everything that one picture of the board shows.
 *
 * @param game the stones, the last move and any winning line
 * @param numbered whether stones carry their move numbers
 * @param forbidden the points to cross out
 * @param suggestion a move to recommend
 * @param threats the points that explain the suggestion
 * @param pointer where the mouse or the keyboard points
 * @param playable whether a stone could go there now
 */
public record Scene(
    Game game,
    boolean numbered,
    Collection<Cell> forbidden,
    Optional<Cell> suggestion,
    Collection<Cell> threats,
    Optional<Cell> pointer,
    boolean playable) {}
