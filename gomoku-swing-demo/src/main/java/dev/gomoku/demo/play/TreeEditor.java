package dev.gomoku.demo.play;

import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.demo.play.Event.Plain;
import java.util.List;
import java.util.Optional;

/** Walks among the lines of the tree, and changes it. */
public final class TreeEditor {
  private final Controller controller;
  private final ReplayCursor replay;

  TreeEditor(Controller controller, ReplayCursor replay) {
    this.controller = controller;
    this.replay = replay;
  }

  /** Goes on with a move if the tree has it here, and tells whether it does. */
  boolean followKnown(Move move) {
    Optional<RecordCursor> known =
        controller.cursor().branches().stream()
            .filter(next -> next.node().move().orElseThrow().equals(move))
            .findFirst();
    if (replay.isActive() && session().study().moves().get(replay.ply()).equals(move)) {
      replay.step(1);
    } else {
      known.ifPresent(next -> showOnwards(session().study().at(next)));
    }
    return known.isPresent();
  }

  /**
   * Shows the next (1) or the previous (-1) of the moves that the tree has in place of the last.
   */
  public void switchBranch(int direction) {
    List<RecordCursor> all =
        replay.ply() == 0 ? List.of() : controller.cursor().atMove(replay.ply() - 1).branches();
    if (all.size() > 1) {
      int index = all.stream().map(RecordCursor::path).toList().indexOf(controller.cursor().path());
      RecordCursor other = all.get(Math.floorMod(index + direction, all.size()));
      follow(session().study().at(other.end()), replay.ply());
    }
  }

  /** Returns to where the line shown has left the main line. */
  public void showMainLine() {
    Study main = session().study().atMainLine();
    follow(main, Study.sharedMoves(main.moves(), controller.cursor().game().refereedMoves()));
  }

  /** Shows a line after so many of its moves, and adds those that the tree lacks. */
  public void showLine(List<Move> line, int moves) {
    if (line.equals(session().study().moves())) {
      replay.seek(moves);
    } else {
      follow(session().study().along(line), moves);
    }
  }

  /** Nobody has asked to play on at the end of this line, so the computer and the clocks wait. */
  private void follow(Study moved, int moves) {
    controller.change(session().along(moved), moves, true, Plain.MOVED);
  }

  /** Adds the review's better line in place of the move shown as a variation, and replays it. */
  public void playOutBetterMove() {
    controller
        .verdict()
        .flatMap(ReviewedMove::betterLine)
        .ifPresent(
            better -> {
              Game before = controller.shown().atPly(replay.ply() - 1);
              controller
                  .coach()
                  .playOut(
                      before,
                      better,
                      whole -> {
                        showLine(before.playAll(whole.moves()).moves(), before.ply());
                        replay.toggle();
                      });
            });
  }

  /** Replaces the comment on the position shown. */
  public void comment(String text) {
    controller.annotate(session().study().withComment(replay.ply(), text));
  }

  /** Deletes the move shown and all that follows it, and shows the position before. */
  public void delete() {
    if (replay.ply() > 0) {
      showOnwards(session().study().at(controller.cursor()).after(Edit.Kind.DELETE, ""));
    }
  }

  /** Tells whether a deleted variation can be put back. */
  public boolean canRestore() {
    return session().study().lastDeletion().isPresent();
  }

  /** Puts back the variation that was deleted last, and shows its first move. */
  public void restore() {
    if (canRestore()) {
      showOnwards(session().study().after(Edit.Kind.RESTORE, ""));
    }
  }

  /** Shows the tip of a study, on the line that goes on from there. */
  void showOnwards(Study there) {
    follow(there.at(there.tip().end()), there.moves().size());
  }

  /** Makes the line shown the main line. */
  public void promote() {
    if (!session().study().tip().isOnMainLine()) {
      follow(session().study().after(Edit.Kind.PROMOTE, ""), replay.ply());
    }
  }

  /** Judges an opened record by other rules. That is a view of it, and not work to be saved. */
  public void changeRules(Rules rules) {
    List<Move> moves = controller.cursor().game().refereedMoves();
    controller.startInDocument(Session.open(session().study().after(Edit.Kind.RULE, rules.id())));
    replay.seek(0);
    while (replay.ply() < moves.size() && followKnown(moves.get(replay.ply()))) {
      // Each round goes one move further, for as long as the new rules allow the line.
    }
  }

  private Session session() {
    return controller.session();
  }
}
