package dev.gomoku.ai.review;

import com.google.common.collect.ImmutableSet;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.players.request.SharedLimits;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The searches of one review. Each starts afresh, so that none sees further than another. */
final class Lookahead {
  private static final int SECOND_LOOK = 4;

  private final Engine engine;
  private final Limits limits;
  private final StopSignal stop;

  Lookahead(Engine engine, Limits limits, StopSignal stop) {
    this.engine = engine;
    this.limits = limits;
    this.stop = stop;
  }

  /** Returns the best line of a game that is not over, among the cells that are not excluded. */
  Line best(Game game, Set<Cell> excluded) {
    return search(SearchContext.of(game, limits).withExcluded(excluded));
  }

  /** Returns the score for the side to move, in a game that may be over. */
  Score score(Game game) {
    return game.isOver() ? result(game) : best(game, ImmutableSet.of()).score();
  }

  /** As {@link #score}, with several times the effort. */
  Score secondLook(Game game) {
    return game.isOver()
        ? result(game)
        : search(SearchContext.of(game, SharedLimits.times(limits, SECOND_LOOK))).score();
  }

  /** Returns the latest search's line with its last moves, if it wins. */
  Line playedOut(Game game, Line line) {
    return line.score().isWin()
        ? engine.playOut(SearchContext.of(game, limits).withStop(stop), line)
        : line;
  }

  /**
   * Plays a move and then the engine's own for so many plies, and returns them with the score at
   * their end. Only the search right after the move can prove anything about it.
   */
  Line follow(Game start, Move move, int plies) {
    Side mover = start.toMove();
    List<Move> moves = new ArrayList<>();
    moves.add(move);
    Game game = start.play(move);
    while (!game.isOver()) {
      Line line = best(game, ImmutableSet.of());
      if (moves.size() > plies || line.score().plies().isPresent()) {
        Score score = scoreOfFirst(moves, line.score(), mover);
        moves.addAll(line.moves());
        return Line.of(moves, score);
      }
      moves.add(line.move());
      game = game.play(line.move());
    }
    return Line.of(moves, scoreOfFirst(moves, result(game), mover));
  }

  private static Score scoreOfFirst(List<Move> moves, Score atEnd, Side mover) {
    return moves.size() == 1 ? onePlyEarlier(atEnd, mover) : unproved(atEnd.forSide(mover));
  }

  /** Turns the score of the position after a move into the score of that move. */
  static Score onePlyEarlier(Score after, Side mover) {
    Score score = after.forSide(mover);
    if (!score.plies().isPresent()) {
      return score;
    }
    int plies = score.plies().getAsInt() + 1;
    return score.isWin() ? Score.winIn(mover, plies) : Score.lossIn(mover, plies);
  }

  /** Returns a win or a loss as the most extreme of estimates. */
  static Score unproved(Score score) {
    return Score.estimate(score.side(), score.points());
  }

  private static Score result(Game game) {
    Optional<Side> winner = game.outcome().flatMap(Outcome::winner);
    return winner.isPresent()
        ? Score.winIn(winner.get(), 0).forSide(game.toMove())
        : Score.estimate(game.toMove(), 0);
  }

  private Line search(SearchContext context) {
    engine.forget();
    return engine.analyze(context.withStop(stop)).lines().get(0);
  }
}
