package dev.gomoku.arena.train;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.threat.Verdicts;
import dev.gomoku.arena.fit.ScoredGame;
import dev.gomoku.arena.fit.ScoredGame.Turn;
import dev.gomoku.arena.randomplay.EvenOpenings;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Plays the engine against itself, from openings that are varied and roughly even. */
final class TrainingGames {
  // A search meets many more poor moves than a good game has, so some are mixed in.
  private static final double CHANCE_OF_WHIM = 0.05;
  private static final int WHIMS_AMONG = 10;

  /** A win this close is read from the threat counters, and teaches the network nothing. */
  private static final int PLAIN_WIN_PLIES = 3;

  /** A game that has filled this much of the board counts as a draw. */
  private static final double MOST_OF_BOARD = 0.7;

  // So does one that has filled less, once so many scores in a row have been near zero.
  private static final double EARLIEST_DEAD_DRAW = 0.25;
  private static final int DEAD_DRAW_PLIES = 12;
  private static final int DEAD_DRAW_POINTS = 30;

  /** A move that has little to teach gets one node in so many. */
  private static final int HASTE = 6;

  private final Engine engine;
  private final EvenOpenings openings;
  private final BoardSize size;
  private final long nodes;
  private final Random random;

  TrainingGames(Engine engine, Rules rules, BoardSize size, long nodes, Random random) {
    this.engine = engine;
    this.openings = new EvenOpenings(engine, rules, size, random);
    this.size = size;
    this.nodes = nodes;
    this.random = random;
  }

  ScoredGame play() {
    Game game = openings.next();
    List<Turn> turns = new ArrayList<>();
    for (Move move : game.moves()) {
      turns.add(new Turn(numberOf((Cell) move), ScoredGame.NOT_SEARCHED, 0));
    }
    engine.forget();
    while (!game.isOver() && !isDrawn(turns)) {
      Analysis analysis = search(game, hasLittleToTeach(game, turns) ? nodes / HASTE : nodes);
      if (analysis.score().plies().orElse(Integer.MAX_VALUE) <= PLAIN_WIN_PLIES) {
        return new ScoredGame(turns, analysis.score().forSide(Side.BLACK).isWin() ? 1 : -1);
      }
      if (!(analysis.move() instanceof Cell best)) {
        break;
      }
      boolean strays = analysis.score().plies().isEmpty() && random.nextDouble() < CHANCE_OF_WHIM;
      Cell played = strays ? whim(game, best) : best;
      turns.add(new Turn(numberOf(played), numberOf(best), analysis.score().points()));
      game = game.play(played);
    }
    return new ScoredGame(turns, 0);
  }

  private boolean isDrawn(List<Turn> turns) {
    int plies = turns.size();
    return plies >= MOST_OF_BOARD * size.area()
        || (plies >= EARLIEST_DEAD_DRAW * size.area() + DEAD_DRAW_PLIES
            && turns.subList(plies - DEAD_DRAW_PLIES, plies).stream()
                .allMatch(turn -> Math.abs(turn.score()) <= DEAD_DRAW_POINTS));
  }

  /** The fit leaves out a position that faces a four, and learns little from a clear one. */
  private static boolean hasLittleToTeach(Game game, List<Turn> turns) {
    return (!turns.isEmpty() && leavesClearGame(turns.get(turns.size() - 1)))
        || Verdicts.needsNoNetwork(new ThreatBoard(game.position(), 0));
  }

  private static boolean leavesClearGame(Turn turn) {
    return turn.played() == turn.best() && Math.abs(turn.score()) > ScoredGame.CLEAR_POINTS;
  }

  /** Each search builds on the table of the move before, and so sees further for its nodes. */
  private Analysis search(Game game, long limit) {
    return engine.analyze(
        SearchContext.of(game, Limits.nodes(limit)).withTableKept().withSeed(random.nextLong()));
  }

  /** Some plausible move, unless a threat leaves no choice. */
  private Cell whim(Game game, Cell best) {
    BoardView view = BoardView.of(game.position());
    if (view.threatAt(best, game.toMove().opponent()).compareTo(Threat.FOUR) >= 0) {
      return best;
    }
    List<Cell> candidates = view.candidates();
    return candidates.get(random.nextInt(Math.min(WHIMS_AMONG, candidates.size())));
  }

  private int numberOf(Cell cell) {
    return cell.y() * size.width() + cell.x();
  }
}
