package dev.gomoku.ai.puzzle;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds puzzles in games, under any rules and on any board.
 *
 * <pre>{@code
 * PuzzleFinder finder = PuzzleFinder.create(seed);
 * for (Game game : games) {
 *   puzzles.addAll(finder.find(game));
 * }
 * }</pre>
 *
 * <p>A finder remembers what it has found, and gives no position twice, even turned or mirrored.
 * The same games and seed give the same puzzles on every machine. Not safe to share between
 * threads.
 */
public final class PuzzleFinder {
  private record Candidate(PuzzleDraft draft, boolean wasMissed) {}

  /** Of the positions along one win, only the first in this order becomes a puzzle. */
  private static final Comparator<Candidate> BEST_FIRST =
      Comparator.comparing((Candidate candidate) -> !candidate.wasMissed)
          .thenComparing(candidate -> -candidate.draft.moves());

  private final PuzzleMaker maker;
  private final Set<String> found = new HashSet<>();

  private PuzzleFinder(long seed) {
    this.maker = new PuzzleMaker(seed);
  }

  /** Returns a finder. The seed is that of the levels' tries, which the ratings come from. */
  public static PuzzleFinder create(long seed) {
    return new PuzzleFinder(seed);
  }

  /** As {@link #find(Game, StopSignal)}, with no stop signal. */
  public List<Puzzle> find(Game game) {
    return find(game, StopSignal.never());
  }

  /**
   * Returns a game's puzzles: first those that the player {@linkplain Puzzle.Theme#MISSED missed},
   * and the longer before the shorter. That takes some tenths of a second. After a stop or an
   * interrupt it returns those that are finished.
   */
  public List<Puzzle> find(Game game, StopSignal stop) {
    StopSignal ended = () -> stop.isRequested() || Thread.currentThread().isInterrupted();
    List<Puzzle> puzzles = new ArrayList<>();
    for (Candidate candidate : candidates(game, ended)) {
      PuzzleDraft draft = candidate.draft;
      if (!ended.isRequested() && puzzles.stream().noneMatch(draft::repeats)) {
        maker
            .make(draft, candidate.wasMissed)
            .filter(unused -> !ended.isRequested())
            .ifPresent(made -> puzzles.add(made.puzzle()));
      }
    }
    // Only now, so that a game that comes again does not give the puzzles that these ruled out.
    puzzles.removeIf(puzzle -> !found.add(puzzle.id()));
    return ImmutableList.copyOf(puzzles);
  }

  private List<Candidate> candidates(Game game, StopSignal stop) {
    List<Move> moves = game.moves();
    List<Candidate> candidates = new ArrayList<>();
    for (int ply = 0; ply <= moves.size() && !stop.isRequested(); ply++) {
      Position position = game.atPly(ply).position();
      if (position.isOver()) {
        break;
      }
      PuzzleDraft draft =
          maker.drafts.win(position).orElseGet(() -> maker.drafts.defence(position).orElse(null));
      if (draft != null) {
        boolean wasMissed = ply < moves.size() && !moves.get(ply).equals(draft.firstMove());
        candidates.add(new Candidate(draft, wasMissed));
      }
    }
    candidates.sort(BEST_FIRST);
    return candidates;
  }
}
