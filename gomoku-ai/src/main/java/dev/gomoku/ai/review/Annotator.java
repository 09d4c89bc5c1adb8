package dev.gomoku.ai.review;

import dev.gomoku.ai.Line;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordedResult;
import java.util.Optional;

/** Writes a review into a record. It only adds, and never the same thing twice. */
final class Annotator {
  private Annotator() {}

  static GameRecord annotate(GameRecord record, Review review, ReviewWording wording) {
    GameRecord.Builder builder = record.toBuilder();
    if (!record.result().isPresent() && !record.isLibrary()) {
      // With our variations and no result, the game would pass for a library.
      record.game().outcome().map(RecordedResult::of).ifPresent(builder::result);
    }
    Optional<ReviewedMove> turningPoint = review.turningPoint();
    turningPoint.ifPresent(
        move -> builder.edit(0, root -> withRemark(root, wording.turningPoint(move))));
    for (ReviewedMove move : review.moves()) {
      boolean turns = turningPoint.isPresent() && turningPoint.get().number() == move.number();
      String remark = turns ? wording.commentOnTurningPoint(move, review) : wording.comment(move);
      builder.edit(move.number(), node -> withMark(withRemark(node, remark), move));
      move.betterLine()
          .ifPresent(
              line -> builder.edit(move.number() - 1, node -> withVariation(node, line, wording)));
    }
    return builder.build();
  }

  private static MoveNode withRemark(MoveNode node, String remark) {
    String old = node.comment().orElse("");
    return old.contains(remark)
        ? node
        : node.withComment(old.isEmpty() ? remark : old + "\n\n" + remark);
  }

  private static MoveNode withMark(MoveNode node, ReviewedMove move) {
    if (node.mark().isPresent() || !move.mark().isPresent()) {
      return node;
    }
    boolean grave =
        move.mark().get() == ReviewedMove.Mark.BLUNDER || move.cost() >= Reviewer.BLUNDER;
    return node.withMark(grave ? MoveNode.Mark.VERY_BAD : MoveNode.Mark.BAD);
  }

  private static MoveNode withVariation(MoveNode node, Line line, ReviewWording wording) {
    boolean known =
        node.children().stream().anyMatch(child -> child.move().equals(Optional.of(line.move())));
    return known
        ? node
        : node.plusChild(MoveNode.line(line.moves()).withComment(wording.standing(line.score())));
  }
}
