package dev.gomoku.ai.puzzle;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.ai.solver.WinningMoves;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * The first step of {@code gomoku-ai/make-puzzles}: lets levels play, and prints a line for each
 * puzzle in their games. The arguments are a rule, {@code easy}, {@code short} or {@code long}, and
 * the first and last game's seed. A line ends with tries by seeds that the rating did not see.
 */
public final class BuiltInSearch {
  private static final int[][] PAIRS = {{4, 4}, {5, 5}, {4, 5}, {6, 6}, {3, 4}, {5, 6}, {4, 4}};
  private static final int FIRST_PLY = 8;
  private static final int LAST_PLY = 110;
  private static final int[] UNEQUAL_PAIR = {3, 5};
  private static final int PARRIES_TRIED = 12;
  private static final int LONG = 6;
  private static final Limits FOR_FOURS = Limits.nodes(10_000);
  private static final int HELD_OUT_TRIES = 4;

  private final PuzzleMaker maker = new PuzzleMaker(0);
  private final PuzzleJudge judge = new PuzzleJudge(PuzzleJudge.PROMISED_NODES);
  private final Solver solver = Solver.builder().tableBytes(1 << 20).build();
  private final Map<Integer, Strategy> players = new HashMap<>();
  private final Rules rules;

  private BuiltInSearch(Rules rules) {
    this.rules = rules;
  }

  public static void main(String[] args) {
    BuiltInSearch search = new BuiltInSearch(Rules.parse(args[0]));
    for (int seed = Integer.parseInt(args[2]); seed <= Integer.parseInt(args[3]); seed++) {
      switch (args[1]) {
        case "easy" -> search.findEasy(seed);
        case "short" -> search.findShort(seed);
        case "long" -> search.findLong(seed);
        default -> throw new IllegalArgumentException("not easy, short or long: " + args[1]);
      }
    }
  }

  private Game play(int[] levels, int seed) {
    Game game = Game.start(rules);
    while (!game.isOver() && game.ply() < LAST_PLY) {
      int level = levels[(game.ply() + seed / PAIRS.length) % 2];
      Strategy player = players.computeIfAbsent(level, number -> Level.of(number).newStrategy());
      SearchContext context = SearchContext.of(game, Limits.none()).withSeed(seed);
      game = game.play(player.chooseMove(game.position(), context));
    }
    return game;
  }

  /** Looks for wins by threats only near a game's end, which makes this several times as quick. */
  private void findEasy(int seed) {
    Game game = play(UNEQUAL_PAIR, seed);
    int longest = 2 + seed % 3;
    List<Puzzle> found = new ArrayList<>();
    for (int ply = FIRST_PLY; ply < game.ply(); ply++) {
      Position position = game.atPly(ply).position();
      int pliesLeft = game.ply() - ply;
      Optional<PuzzleDraft> win =
          pliesLeft % 2 == 1 && pliesLeft > 3 && pliesLeft < 2 * longest
              ? maker.drafts.win(position)
              : maker.drafts.winByFours(position);
      Optional<PuzzleDraft> draft =
          win.isPresent()
              ? win.filter(easy -> easy.moves() > 2 || longest == 2).filter(this::hasWideMargin)
              : Optional.of(position).filter(this::hasFewParries).flatMap(maker.drafts::defence);
      draft
          .filter(next -> found.stream().noneMatch(next::repeats))
          .flatMap(this::print)
          .ifPresent(found::add);
    }
  }

  private boolean hasFewParries(Position position) {
    if (maker.drafts.threatIn(position).filter(threat -> threat.moves() > 1).isEmpty()) {
      return false;
    }
    List<Cell> likeliest = BoardView.of(position).candidates();
    return likeliest.stream()
            .limit(PARRIES_TRIED)
            .map(position::play)
            .filter(next -> next.isOver() || maker.drafts.winByFours(next).isEmpty())
            .limit(2)
            .count()
        == 1;
  }

  /** Takes up to one defence from a game, and the longest stage of each of its wins. */
  private void findShort(int seed) {
    Game game = play(PAIRS[seed % PAIRS.length], seed);
    // Wins in two and three are so common that most games skip them.
    int shortest = seed % 3 == 0 ? 2 : 4;
    List<PuzzleDraft> wins = new ArrayList<>();
    boolean wantsDefence = seed % 5 < 3;
    for (int ply = FIRST_PLY; ply < game.ply(); ply++) {
      Position position = game.atPly(ply).position();
      Optional<PuzzleDraft> win = maker.drafts.win(position);
      win.filter(draft -> draft.moves() >= shortest).ifPresent(wins::add);
      if (win.isEmpty() && wantsDefence) {
        wantsDefence = maker.drafts.defence(position).flatMap(this::print).isEmpty();
      }
    }
    wins.sort(Comparator.comparing(draft -> seed % 6 == 0 ? draft.moves() : -draft.moves()));
    List<Puzzle> found = new ArrayList<>();
    for (PuzzleDraft draft : wins) {
      if (found.stream().noneMatch(draft::repeats) && hasWideMargin(draft)) {
        print(draft).ifPresent(found::add);
      }
    }
  }

  /** No other first move wins by fours, however slowly. Few long wins are so clear. */
  private boolean hasWideMargin(PuzzleDraft draft) {
    if (draft.moves() >= LONG) {
      return true;
    }
    WinningMoves wins = solver.winningMoves(draft.position(), Solver.Mode.VCF, FOR_FOURS);
    return wins.undecided().isEmpty() && wins.cells().stream().allMatch(draft.firstMove()::equals);
  }

  private void findLong(int seed) {
    Game game = play(PAIRS[0], seed);
    new WinStretcher(solver, judge, new Random(seed)).longestFrom(game).ifPresent(this::print);
  }

  private Optional<Puzzle> print(PuzzleDraft draft) {
    PuzzleMaker.Made made = maker.make(draft, /* wasMissed= */ false).orElse(null);
    if (made != null) {
      Random random = new Random(~draft.position().hash());
      StringBuilder line = new StringBuilder(made.puzzle().toString());
      for (int i = 0; i < HELD_OUT_TRIES; i++) {
        Level level = Level.of(1 + random.nextInt(Level.all().size()));
        line.append('\t').append(level.number());
        line.append(maker.rater.solves(level, made.key(), random) ? '+' : '-');
      }
      System.out.println(line);
    }
    return Optional.ofNullable(made).map(PuzzleMaker.Made::puzzle);
  }
}
