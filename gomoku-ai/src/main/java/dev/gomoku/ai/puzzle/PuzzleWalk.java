package dev.gomoku.ai.puzzle;

import dev.gomoku.ai.BoardView;
import dev.gomoku.ai.solver.Proof;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Position;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Tries every legal move in every position that an attempt can reach. It throws {@link
 * UnsoundPuzzleException} unless the first move is unique and every ruling fits its nodes.
 */
final class PuzzleWalk {
  /** For showing that the defence holds, which an attempt never has to do. */
  private static final long NODES_FOR_THE_DEFENCE = 200_000;

  /** What a ruling costs besides its search. */
  private static final int NODES_PER_CALL = 5;

  private final PuzzleJudge judge;
  private final PuzzleDraft draft;
  private final AnswerKey key;
  private final long lastNode;
  private long calls;

  private PuzzleWalk(PuzzleJudge judge, PuzzleDraft draft, long lastNode) {
    this.judge = judge;
    this.draft = draft;
    this.key = new AnswerKey(draft.position());
    this.lastNode = lastNode;
  }

  /** Returns the answers, unless the draft is unsound or needs more nodes than it is worth. */
  static Optional<AnswerKey> tryDraft(PuzzleJudge judge, PuzzleDraft draft, long nodes) {
    try {
      return Optional.of(new PuzzleWalk(judge, draft, judge.nodes() + nodes).walk(proof -> {}));
    } catch (UnsoundPuzzleException e) {
      return Optional.empty();
    }
  }

  static Optional<String> findFlaw(Puzzle puzzle) {
    PuzzleJudge judge = new PuzzleJudge(PuzzleJudge.PROMISED_NODES);
    PuzzleDraft draft =
        new PuzzleDraft(puzzle.position(), puzzle.goal(), puzzle.moves(), puzzle.solution());
    try {
      long nodes = 10 * PuzzleMaker.MOST_NODES;
      AnswerKey key = new PuzzleWalk(judge, draft, nodes).walk(PuzzleWalk::check);
      if (puzzle.goal() == Puzzle.Goal.WIN) {
        check(new PuzzleJudge(nodes).winAfter(puzzle.position(), puzzle.moves()));
      }
      require(key.firstLine().equals(puzzle.solution()), "a move of the solution is wrong");
      return Optional.empty();
    } catch (UnsoundPuzzleException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  private static void check(Proof proof) {
    Optional<String> flaw = proof.findFlaw();
    require(!flaw.isPresent(), "the proof fails at " + flaw.orElse(""));
  }

  private AnswerKey walk(Consumer<Proof> onRefutation) {
    if (draft.goal() == Puzzle.Goal.WIN) {
      visit(draft.position(), draft.moves());
    } else {
      tryDefences(onRefutation);
    }
    return key;
  }

  private void tryDefences(Consumer<Proof> onRefutation) {
    Position position = draft.position();
    Position defended = position.play(draft.firstMove());
    require(
        !new PuzzleJudge(NODES_FOR_THE_DEFENCE).findWin(defended, draft.moves()).isPresent(),
        "the defence does not hold");
    key.in(position).put(draft.firstMove(), PuzzleJudge.Ruling.SOLVED);
    for (Cell cell : position.legalCells()) {
      if (!cell.equals(draft.firstMove())) {
        Optional<Proof> win = judge.findWin(position.play(cell), draft.moves());
        require(win.isPresent(), cell + " defends too");
        onRefutation.accept(win.get());
        charge();
      }
    }
  }

  private void visit(Position position, int movesLeft) {
    Map<Cell, PuzzleJudge.Ruling> right = key.in(position);
    if (!right.isEmpty()) {
      return;
    }
    for (Cell cell : likeliestFirst(position)) {
      PuzzleJudge.Ruling ruling = judge.rule(position, cell, movesLeft);
      if (movesLeft == draft.moves()) {
        require(
            ruling.isRight() == cell.equals(draft.firstMove()),
            cell + (ruling.isRight() ? " wins too" : " does not win in time"));
      }
      if (ruling.isRight()) {
        right.put(cell, withStoredReply(position.play(cell), movesLeft, ruling));
      }
      charge();
    }
    require(!right.isEmpty(), "no move wins in time");
    right.forEach(
        (move, ruling) -> {
          Cell reply = ruling.reply();
          if (reply != null) {
            visit(position.play(move).play(reply), movesLeft - 1);
          }
        });
  }

  /** An attempt that follows the solution gets its replies, so they must be the toughest too. */
  private PuzzleJudge.Ruling withStoredReply(
      Position moved, int movesLeft, PuzzleJudge.Ruling ruling) {
    Cell stored = PuzzleJudge.replyIn(draft.position(), draft.line(), moved);
    if (stored == null || stored.equals(ruling.reply())) {
      return ruling;
    }
    require(
        !judge.findWin(moved.play(stored), movesLeft - 2).isPresent(),
        stored + " is not the toughest defence");
    return new PuzzleJudge.Ruling(ruling.status(), stored);
  }

  /** The solution's move comes first, and then those most likely to be a second solution. */
  private Set<Cell> likeliestFirst(Position position) {
    Set<Cell> cells = new LinkedHashSet<>();
    Cell known = PuzzleJudge.replyIn(draft.position(), draft.line(), position);
    if (known != null) {
      cells.add(known);
    }
    cells.addAll(BoardView.of(position).candidates());
    cells.addAll(position.legalCells());
    return cells;
  }

  private void charge() {
    require(
        judge.nodes() + NODES_PER_CALL * ++calls <= lastNode, "the puzzle is too large to check");
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new UnsoundPuzzleException(otherwise);
    }
  }
}
