package dev.gomoku.ai.players.openings;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.players.request.SharedLimits;
import dev.gomoku.ai.players.searching.EnginePlayer;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningAction.Branch;
import dev.gomoku.core.opening.OpeningAction.ChooseSide;
import dev.gomoku.core.opening.OpeningAction.Keep;
import dev.gomoku.core.opening.OpeningAction.NameNumber;
import dev.gomoku.core.opening.OpeningAction.Offer;
import dev.gomoku.core.opening.OpeningAction.Place;
import dev.gomoku.core.opening.OpeningTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes one turn of an opening protocol for the engine. */
public final class EngineOpenings {
  private static final int BALANCE_CANDIDATES = 24;
  private static final int FREE_STONE_REACH = 2;
  private static final int BALANCING_STONE_REACH = 4;
  private static final int MOST_FIFTH_MOVES_TO_NAME = 8;
  // Picking a side after the opponent's move 5 is taken to score 60%.
  private static final int POINTS_FOR_LAST_SWAP = 80;

  private final EnginePlayer engine;
  private final Opening opening;
  private final SearchContext context;
  private final SharedLimits limits;

  private EngineOpenings(EnginePlayer engine, Opening opening, SearchContext context) {
    this.limits = new SharedLimits(context.limits());
    this.engine = engine;
    this.opening = opening;
    this.context = context.withGame(opening.game());
  }

  public static OpeningAction choose(EnginePlayer engine, Opening opening, SearchContext context) {
    EngineOpenings turn = new EngineOpenings(engine, opening, context);
    return switch (opening.task()) {
      case PLACE -> new Place(turn.place());
      case CHOOSE_SIDE -> turn.chooseSide();
      case NAME_NUMBER -> new NameNumber(turn.mostEvenNumber());
      case OFFER -> new Offer(cellsOf(turn.fifthMoves(opening, opening.offerCount().getAsInt())));
      case KEEP -> new Keep(turn.worstOffer());
      case FINISHED -> throw new IllegalArgumentException("the opening is finished");
    };
  }

  private Cell place() {
    List<Cell> cells = opening.cells();
    if (cells.size() == 1) {
      return cells.get(0);
    }
    Opening next = opening.apply(new Place(cells.get(0)));
    if (!hasSwapAhead(next)) {
      return cellsOf(search(opening.game(), cells, 1, 1)).get(0);
    }
    // A lone stone is even only near an edge.
    int reach = opening.game().ply() == 0 ? BoardSize.MAX_SIDE : BALANCING_STONE_REACH;
    // The opponent will take the better side, so the last stone before the swap evens the game.
    return next.task() == OpeningTask.PLACE
        ? shuffledCellsWithin(FREE_STONE_REACH).get(0)
        : mostEven(shuffledCellsWithin(reach));
  }

  /** Tells whether a side will be chosen before anything but stones and numbers is due. */
  public static boolean hasSwapAhead(Opening from) {
    Opening ahead = from;
    while (ahead.task() == OpeningTask.PLACE || ahead.task() == OpeningTask.NAME_NUMBER) {
      ahead = ahead.apply(ahead.choices().get(0));
    }
    return ahead.task() == OpeningTask.CHOOSE_SIDE;
  }

  /** Returns allowed cells near the first stone, or the centre, with no two symmetric. */
  private List<Cell> shuffledCellsWithin(int reach) {
    Game game = opening.game();
    Cell anchor = game.ply() == 0 ? game.board().size().center() : (Cell) game.moves().get(0);
    List<Cell> cells = new ArrayList<>(opening.cells());
    cells.removeIf(
        cell -> Math.max(Math.abs(cell.x() - anchor.x()), Math.abs(cell.y() - anchor.y())) > reach);
    Collections.shuffle(cells, context.newRandom());
    return withoutSymmetric(opening, cells);
  }

  private Cell mostEven(List<Cell> cells) {
    List<List<Cell>> candidates = new ArrayList<>();
    cells.stream().limit(BALANCE_CANDIDATES).forEach(cell -> candidates.add(List.of(cell)));
    SearchContext request = context.withLimits(limits.take(1)).withListener(progress -> {});
    return (Cell) new BalanceSearch(engine, request, 0).among(candidates).move();
  }

  private OpeningAction chooseSide() {
    if (opening.choices().contains(Branch.OFFER_TEN)) {
      // Otherwise it is best to leave move 5 to the opponent, and have the last swap.
      return valueOfOffers(opening.apply(Branch.OFFER_TEN)) > POINTS_FOR_LAST_SWAP
          ? Branch.OFFER_TEN
          : new ChooseSide(Side.WHITE);
    }
    int value =
        opening.offerCount().isPresent()
            ? valueOfOffers(opening)
            : forBlack(bestLine(opening.game(), 1));
    return new ChooseSide(value >= 0 ? Side.BLACK : Side.WHITE);
  }

  /** Returns Black's score after the worst fifth move that it will have to offer. */
  private int valueOfOffers(Opening from) {
    List<Line> offers = fifthMoves(withFourStones(from), from.offerCount().getAsInt());
    return forBlack(offers.get(offers.size() - 1));
  }

  private int mostEvenNumber() {
    int most = Math.min(MOST_FIFTH_MOVES_TO_NAME, opening.choices().size());
    List<Line> offers = fifthMoves(withFourStones(opening), most);
    Comparator<Line> byImbalance = Comparator.comparingInt(line -> Math.abs(forBlack(line)));
    return 1 + offers.indexOf(Collections.min(offers, byImbalance));
  }

  /** Goes on to the fourth move, if it is still to come, expecting White's best. */
  private Opening withFourStones(Opening from) {
    Opening ahead = from;
    while (ahead.game().ply() < 4) {
      ahead =
          ahead.apply(
              ahead.task() == OpeningTask.PLACE
                  ? new Place((Cell) bestLine(ahead.game(), 3).move())
                  : ahead.choices().get(0));
    }
    return ahead;
  }

  private List<Line> fifthMoves(Opening fourStones, int count) {
    Game game = fourStones.game();
    Cell center = game.board().size().center();
    List<Cell> cells = new ArrayList<>(game.board().emptyCells());
    // Of symmetric moves, the one with the most room is the best.
    cells.sort(Comparator.comparingInt(cell -> DefaultOpenings.squaredDistance(cell, center)));
    return search(game, withoutSymmetric(fourStones, cells), count, 1);
  }

  private Cell worstOffer() {
    List<Cell> offers = opening.cells();
    int last = offers.size() - 1;
    return last == 0
        ? offers.get(0)
        : cellsOf(search(opening.game(), offers, offers.size(), 1)).get(last);
  }

  private static List<Cell> withoutSymmetric(Opening opening, List<Cell> cells) {
    Set<Cell> covered = new HashSet<>();
    List<Cell> distinct = new ArrayList<>();
    for (Cell cell : cells) {
      if (!covered.contains(cell)) {
        distinct.add(cell);
        covered.addAll(opening.symmetricCells(cell));
      }
    }
    return distinct;
  }

  private Line bestLine(Game game, int searchesLeft) {
    return search(game, game.board().emptyCells(), 1, searchesLeft).get(0);
  }

  private List<Line> search(Game game, List<Cell> allowed, int lines, int searchesLeft) {
    Set<Cell> empty = ImmutableSet.copyOf(game.board().emptyCells());
    SearchContext request =
        context
            .withGame(game)
            .withLines(lines)
            .withExcluded(Sets.difference(empty, ImmutableSet.copyOf(allowed)))
            .withLimits(limits.take(searchesLeft));
    // Lines of a position that the caller does not have would only mislead it.
    return engine
        .analyze(game.equals(opening.game()) ? request : request.withListener(progress -> {}))
        .lines();
  }

  private static int forBlack(Line line) {
    return line.score().forSide(Side.BLACK).points();
  }

  private static List<Cell> cellsOf(List<Line> lines) {
    List<Cell> cells = new ArrayList<>();
    lines.forEach(line -> cells.add((Cell) line.move()));
    return cells;
  }
}
