package dev.gomoku.ai.review;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.players.request.SharedLimits;
import dev.gomoku.ai.review.Hint.Reason;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One request for a {@link Hint}: finds the move, and then the first reason that is true of it. */
final class HintSearch {
  // Shares of the limits. A win is played out or a defence is proved, never both.
  private static final double FOR_THE_MOVE = 0.55;
  private static final double FOR_PLAYING_OUT = 0.3;
  private static final double FOR_THE_THREAT = 0.06;
  private static final double FOR_NEAR_MOVES = 0.22;
  private static final double FOR_FAR_MOVES = 0.1;

  private final Engine engine;
  private final SearchContext context;
  private final Position position;
  private final Side mover;
  private final List<ThreatPoint> threats;

  HintSearch(Engine engine, SearchContext context) {
    this.engine = engine;
    this.context = context;
    this.position = context.position();
    this.mover = position.toMove();
    List<ThreatPoint> all = ThreatPoint.find(position, mover.opponent());
    this.threats = all.isEmpty() ? all : points(position, mover.opponent(), all.get(0).threat());
  }

  Hint find() {
    Line found =
        engine.analyze(context.withLimits(share(FOR_THE_MOVE)).withLines(1)).lines().get(0);
    Line line = engine.playOut(context.withLimits(share(FOR_PLAYING_OUT)), found);
    if (!(line.move() instanceof Cell cell)) {
      Reason reason = line.score().isLoss() ? Reason.DELAYS_LOSS : Reason.BEST_MOVE;
      return new Hint(line, reason, ImmutableList.of(), null, threats);
    }
    for (Reason reason : Reason.values()) {
      Optional<List<Cell>> cells = evidence(reason, cell, line);
      if (cells.isPresent()) {
        return new Hint(line, reason, cells.get(), detail(reason, cell), threats);
      }
    }
    throw new AssertionError("one of the last two reasons is true of every move");
  }

  /** Returns the cells that show a reason, if it is true. */
  private Optional<List<Cell>> evidence(Reason reason, Cell cell, Line line) {
    boolean wins = line.score().isWin();
    boolean loses = line.score().isLoss();
    return switch (reason) {
      case MAKES_FIVE ->
          position.play(cell).outcome().filter(end -> end.winner().isPresent()).map(Outcome::cells);
      case BLOCKS_FOUR -> blocked(cell, Threat.FIVE);
      case MAKES_OPEN_FOUR -> loses ? Optional.empty() : made(cell, Threat.OPEN_FOUR);
      case SETS_TRAP -> wins ? forbiddenBlock(line.moves()) : Optional.empty();
      case MAKES_FOUR_THREE -> loses ? Optional.empty() : made(cell, Threat.FOUR_THREE);
      case STARTS_FORCED_WIN -> wins ? Optional.of(everyOther(line.moves(), 2)) : Optional.empty();
      case ONLY_DEFENSE -> loses ? Optional.empty() : threatStoppedOnlyBy(cell);
      case BLOCKS_THREE -> blocked(cell, Threat.OPEN_FOUR);
      case BEST_MOVE -> loses ? Optional.empty() : Optional.of(ImmutableList.of());
      case DELAYS_LOSS -> Optional.of(everyOther(line.moves(), 1));
    };
  }

  private Hint.@Nullable Detail detail(Reason reason, Cell cell) {
    if (reason == Reason.MAKES_OPEN_FOUR) {
      return ownPoint(cell, Threat.OPEN_FOUR).get().makesTwoFours() ? Hint.Detail.TWO_FOURS : null;
    }
    Position after = position.play(cell);
    if (reason != Reason.BEST_MOVE || after.isOver()) {
      return null;
    }
    if (points(after, mover, Threat.FIVE).stream()
        .anyMatch(point -> point.stones().contains(cell))) {
      return Hint.Detail.FOUR;
    }
    if (!threats.isEmpty() && !DirectThreats.remains(after, Threat.DOUBLE_THREE)) {
      return Hint.Detail.STOPS_FORK;
    }
    return points(after, mover, Threat.OPEN_FOUR).stream()
            .anyMatch(point -> FourShape.openThreeOf(point).contains(cell))
        ? Hint.Detail.OPEN_THREE
        : null;
  }

  private Optional<List<Cell>> made(Cell cell, Threat threat) {
    return ownPoint(cell, threat).map(ThreatPoint::stones);
  }

  private Optional<ThreatPoint> ownPoint(Cell cell, Threat threat) {
    return points(position, mover, threat).stream()
        .filter(point -> point.cell().equals(cell))
        .findFirst();
  }

  /** A move blocks a threat only if it leaves none of that kind or worse. */
  private Optional<List<Cell>> blocked(Cell cell, Threat threat) {
    List<ThreatPoint> gone = points(position, mover.opponent(), threat);
    if (gone.isEmpty() || DirectThreats.remains(position.play(cell), threat)) {
      return Optional.empty();
    }
    List<Cell> stones = new ArrayList<>();
    gone.forEach(point -> stones.addAll(point.stones()));
    return Optional.of(ImmutableList.sortedCopyOf(stones));
  }

  private Optional<List<Cell>> forbiddenBlock(List<Move> line) {
    if (position.rules().forbidden(mover.opponent()).isEmpty()) {
      return Optional.empty();
    }
    Position reached = position;
    for (Move move : line) {
      reached = reached.play(move);
      if (reached.toMove() != mover) {
        List<ThreatPoint> fives = points(reached, mover, Threat.FIVE);
        if (fives.size() == 1 && !reached.isLegal(fives.get(0).cell())) {
          return Optional.of(ImmutableList.of(fives.get(0).cell()));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the opponent's threatened win, if a pass and every other cell are shown to lose. */
  private Optional<List<Cell>> threatStoppedOnlyBy(Cell defence) {
    Position passed = Position.of(position.rules(), position.board(), mover.opponent());
    Line threat = search(passed, ImmutableSet.of(), FOR_THE_THREAT);
    if (!threat.score().isWin()) {
      return Optional.empty();
    }
    Line whole =
        engine.playOut(
            SearchContext.of(passed, share(FOR_THE_THREAT)).withStop(context.stop()), threat);
    // The engine tries the cells far from the stones only once the near ones are excluded.
    Set<Cell> near = new HashSet<>(BoardView.of(position).candidates());
    near.add(defence);
    if (!allLoseBut(ImmutableSet.of(defence), FOR_NEAR_MOVES) || !allLoseBut(near, FOR_FAR_MOVES)) {
      return Optional.empty();
    }

    return Optional.of(everyOther(whole.moves(), 0));
  }

  private boolean allLoseBut(Set<Cell> excluded, double share) {
    return excluded.containsAll(position.legalCells())
        || search(position, excluded, share).score().isLoss();
  }

  private Line search(Position from, Collection<Cell> excluded, double share) {
    SearchContext request =
        SearchContext.of(from, share(share)).withStop(context.stop()).withExcluded(excluded);
    return engine.analyze(request).lines().get(0);
  }

  private Limits share(double share) {
    return SharedLimits.times(context.limits(), share);
  }

  private static List<ThreatPoint> points(Position position, Side side, Threat threat) {
    List<ThreatPoint> points = new ArrayList<>(ThreatPoint.find(position, side));
    points.removeIf(point -> point.threat() != threat);
    return points;
  }

  private static List<Cell> everyOther(List<Move> moves, int first) {
    List<Cell> cells = new ArrayList<>();
    for (int i = first; i < moves.size(); i += 2) {
      if (moves.get(i) instanceof Cell cell) {
        cells.add(cell);
      }
    }
    return cells;
  }
}
