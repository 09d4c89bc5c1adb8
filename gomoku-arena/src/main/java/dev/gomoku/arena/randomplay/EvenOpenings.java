package dev.gomoku.arena.randomplay;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import java.util.Random;

/** Draws openings of many kinds that a short search finds roughly even. */
public final class EvenOpenings {
  private static final int FEWEST_PLIES = 2;
  private static final int MOST_PLIES = 9;
  private static final int TRIES = 20;
  private static final int EVEN_WITHIN_POINTS = 150;
  private static final long NODES = 400;

  /** The stones of an opening at the edge lie around a cell that is less than this far in. */
  private static final int EDGE_DEPTH = 3;

  /** Where the stones lie. */
  private enum Layout {
    INLAND,
    EDGE,
    SPREAD
  }

  /** One that is named more often is drawn more often. */
  private static final ImmutableList<Layout> LAYOUTS =
      ImmutableList.of(Layout.INLAND, Layout.INLAND, Layout.INLAND, Layout.EDGE, Layout.SPREAD);

  private final Engine engine;
  private final Rules rules;
  private final BoardSize size;
  private final Random random;

  public EvenOpenings(Engine engine, Rules rules, BoardSize size, Random random) {
    this.engine = engine;
    this.rules = rules;
    this.size = size;
    this.random = random;
  }

  /** Under some rules no opening is even, so the last one tried will do. */
  public Game next() {
    // The kind is drawn first, or those that are easy to make even would crowd out the others.
    Layout layout = LAYOUTS.get(random.nextInt(LAYOUTS.size()));
    Game game = draw(layout);
    for (int tries = 1; tries < TRIES && !isEven(game); tries++) {
      game = draw(layout);
    }
    return game;
  }

  private Game draw(Layout layout) {
    Cell focus =
        layout == Layout.EDGE
            ? nearEdge()
            : Cell.of(awayFromEdge(size.width()), awayFromEdge(size.height()));
    int reach = layout == Layout.SPREAD ? random.nextInt(5, 8) : random.nextInt(2, 5);
    int plies = Math.min(random.nextInt(FEWEST_PLIES, MOST_PLIES + 1), size.area() / 4);
    return RandomOpenings.around(focus, reach, plies, rules, size, random);
  }

  /** Any column or row, the middle ones most often. */
  private int awayFromEdge(int side) {
    return (random.nextInt(side) + random.nextInt(side + 1)) / 2;
  }

  /** The network treats all edges alike, so two of them are enough. */
  private Cell nearEdge() {
    return random.nextBoolean()
        ? Cell.of(random.nextInt(EDGE_DEPTH), random.nextInt(size.height()))
        : Cell.of(random.nextInt(size.width()), random.nextInt(EDGE_DEPTH));
  }

  private boolean isEven(Game game) {
    SearchContext request = SearchContext.of(game, Limits.nodes(NODES)).withSeed(random.nextLong());
    return Math.abs(engine.analyze(request).score().points()) <= EVEN_WITHIN_POINTS;
  }
}
