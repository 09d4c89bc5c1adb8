package dev.gomoku.ai.players.openings;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.players.request.SharedLimits;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Takes one turn of an opening protocol for a strategy that only chooses moves. */
public final class DefaultOpenings {
  private static final int FIFTH_MOVES = 2;

  private final BiFunction<Position, SearchContext, Move> strategy;
  private final Opening opening;
  private final Game game;
  private final SearchContext context;
  private final SharedLimits limits;
  private @Nullable Score reported;
  private boolean asked;

  private DefaultOpenings(
      BiFunction<Position, SearchContext, Move> strategy, Opening opening, SearchContext context) {
    this.strategy = strategy;
    this.opening = opening;
    this.game = opening.game();
    this.context =
        context
            .withGame(game)
            .withListener(
                progress -> {
                  reported = progress.score();
                  context.report(progress);
                });
    this.limits = new SharedLimits(context.limits());
  }

  public static OpeningAction choose(
      BiFunction<Position, SearchContext, Move> strategy, Opening opening, SearchContext context) {
    DefaultOpenings turn = new DefaultOpenings(strategy, opening, context);
    return switch (opening.task()) {
      case PLACE -> new OpeningAction.Place(turn.favourite(opening.cells(), 1));
      case CHOOSE_SIDE -> new OpeningAction.ChooseSide(turn.betterSide());
      case NAME_NUMBER -> new OpeningAction.NameNumber(FIFTH_MOVES);
      case OFFER -> new OpeningAction.Offer(turn.favouriteOffers());
      case KEEP -> new OpeningAction.Keep(turn.leastFavouriteOffer());
      case FINISHED -> throw new IllegalArgumentException("the opening is finished");
    };
  }

  private Side betterSide() {
    ask(game.board().emptyCells(), 1);
    return reported != null && reported.forSide(Side.BLACK).points() < 0 ? Side.WHITE : Side.BLACK;
  }

  private List<Cell> favouriteOffers() {
    List<Cell> open = new ArrayList<>(opening.cells());
    List<Cell> offers = new ArrayList<>();
    for (int missing = opening.offerCount().getAsInt(); missing > 0; missing--) {
      Cell offer = favourite(open, missing);
      offers.add(offer);
      open.removeAll(opening.symmetricCells(offer));
    }
    return offers;
  }

  private Cell leastFavouriteOffer() {
    List<Cell> offers = new ArrayList<>(opening.cells());
    while (offers.size() > 1) {
      offers.remove(favourite(offers, offers.size() - 1));
    }
    return offers.get(0);
  }

  // A strategy may overlook the excluded cells, and then gets the allowed one nearest to its wish.
  private Cell favourite(List<Cell> allowed, int searchesLeft) {
    Cell wish =
        allowed.size() > 1 && ask(allowed, searchesLeft) instanceof Cell cell
            ? cell
            : game.board().size().center();
    return Collections.min(allowed, Comparator.comparingInt(cell -> squaredDistance(cell, wish)));
  }

  private @Nullable Move ask(List<Cell> allowed, int searchesLeft) {
    if (asked && (limits.isSpent() || context.stop().isRequested())) {
      return null;
    }
    asked = true;
    ImmutableSet<Cell> empty = ImmutableSet.copyOf(game.board().emptyCells());
    return strategy.apply(
        game.position(),
        context
            .withLimits(limits.take(searchesLeft))
            .withExcluded(Sets.difference(empty, ImmutableSet.copyOf(allowed))));
  }

  public static int squaredDistance(Cell a, Cell b) {
    int dx = a.x() - b.x();
    int dy = a.y() - b.y();
    return dx * dx + dy * dy;
  }
}
