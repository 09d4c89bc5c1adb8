package dev.gomoku.ai.puzzle;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Optional;

/** Takes a draft through the three steps to a puzzle: checking, tagging and rating. */
final class PuzzleMaker {
  /** For all moves in all positions of one puzzle. Drafts are cheap, so a costly one is dropped. */
  static final long MOST_NODES = 250_000;

  /** A solution with more of them is mostly the defender's fours, which only waste time. */
  private static final int MOST_PLAIN_BLOCKS = 1;

  final DraftSearch drafts = new DraftSearch();
  final PuzzleRater rater = new PuzzleRater();

  private final PuzzleJudge judge = new PuzzleJudge(PuzzleJudge.PROMISED_NODES);
  private final long seed;

  /** A rated puzzle, with the answers that its rating came from. */
  record Made(Puzzle puzzle, AnswerKey key) {}

  PuzzleMaker(long seed) {
    this.seed = seed;
  }

  Optional<Made> make(PuzzleDraft draft, boolean wasMissed) {
    AnswerKey key = PuzzleWalk.tryDraft(judge, draft, MOST_NODES).orElse(null);
    if (key == null) {
      return Optional.empty();
    }
    Puzzle plain =
        new Puzzle(
            draft.position(), draft.goal(), draft.moves(), key.firstLine(), ImmutableSet.of(), 0);
    return tag(plain, wasMissed)
        .map(tagged -> new Made(tagged.withRating(rater.rate(key, seed)), key));
  }

  private Optional<Puzzle> tag(Puzzle puzzle, boolean wasMissed) {
    Optional<PuzzleThemes> shown =
        puzzle.goal() == Puzzle.Goal.WIN
            ? Optional.of(new PuzzleThemes(puzzle.position(), puzzle.solution()))
            : drafts
                .threatIn(puzzle.position())
                .map(win -> new PuzzleThemes(win.start(), win.line()));
    return shown
        .filter(line -> line.plainBlocks() <= MOST_PLAIN_BLOCKS)
        .map(
            line ->
                puzzle.withThemes(
                    wasMissed
                        ? Sets.union(line.themes(), ImmutableSet.of(Puzzle.Theme.MISSED))
                        : line.themes()));
  }
}
