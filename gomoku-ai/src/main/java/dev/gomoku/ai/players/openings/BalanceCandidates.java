package dev.gomoku.ai.players.openings;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.players.request.Requests;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** The stones that a search for balance chooses among, in an order that the seed decides. */
public final class BalanceCandidates {
  private static final int PAIRS_DRAWN = 1500;

  private BalanceCandidates() {}

  /** Returns every single stone, or a sample of the pairs, after which the game goes on. */
  public static List<List<Cell>> list(SearchContext context, int stones) {
    checkArgument(stones == 1 || stones == 2, "a balance takes 1 or 2 stones, not %s", stones);
    Requests.checkNotOver(context);
    Random random = context.newRandom();
    List<Cell> open = new ArrayList<>(context.position().board().emptyCells());
    open.removeAll(context.excluded());
    Collections.shuffle(open, random);

    Set<List<Cell>> candidates = new LinkedHashSet<>();
    if (stones == 1) {
      open.forEach(cell -> candidates.add(List.of(cell)));
    } else if (!open.isEmpty()) {
      // Stones near the others move the score most, and far ones give the steps between.
      List<Cell> near = new ArrayList<>(open);
      near.retainAll(BoardView.of(context.position()).candidates());
      for (int i = 0; i < PAIRS_DRAWN; i++) {
        candidates.add(List.of(draw(near, open, random), draw(near, open, random)));
      }
    }
    candidates.removeIf(cells -> !goesOnAfter(context.position(), cells));
    checkArgument(!candidates.isEmpty(), "there is no room for the stones of a balance");
    return new ArrayList<>(candidates);
  }

  private static Cell draw(List<Cell> near, List<Cell> open, Random random) {
    List<Cell> cells = !near.isEmpty() && random.nextBoolean() ? near : open;
    return cells.get(random.nextInt(cells.size()));
  }

  private static boolean goesOnAfter(Position start, List<Cell> cells) {
    Position position = start;
    for (Cell cell : cells) {
      if (!position.isLegal(cell)) {
        return false;
      }
      position = position.play(cell);
    }
    return !position.isOver();
  }
}
