package dev.gomoku.ai.review;

import com.google.common.collect.Lists;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.words.AiWords;
import dev.gomoku.core.Cell;
import dev.gomoku.core.support.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A review in words: explained to the player, or in the short comments of a record. */
final class ReviewWording {
  private final Locale locale;
  private final Phrases words;

  ReviewWording(Locale locale) {
    this.locale = locale;
    this.words = AiWords.in(locale);
  }

  String explanation(ReviewedMove move) {
    List<String> sentences = new ArrayList<>();
    move.ignoredThreat().ifPresent(point -> sentences.add(ignored("review", move, point)));
    String verdict = "review." + move.mark().map(ReviewedMove.Mark::id).orElse("better");
    move.betterMove()
        .ifPresent(
            better -> sentences.add(words.say(verdict, "move", move.move(), "better", better)));
    sentences.add(
        move.score().plies().orElse(Integer.MAX_VALUE) <= 1
            ? standing(move.score())
            : new HintWording(locale).outlook(move.score()));
    return words.join(sentences);
  }

  String summary(Review review) {
    Optional<ReviewedMove> turn = review.turningPoint();
    List<String> sentences =
        Lists.newArrayList(
            turn.map(this::turningPoint).orElseGet(() -> words.say("review.no-turning-point")));
    List<ReviewedMove> costliest = review.costliestMoves();
    if (!costliest.stream().allMatch(move -> turn.equals(Optional.of(move)))) {
      String moves =
          String.join(
              ", ",
              Lists.transform(costliest, move -> move.number() + ". " + words.text(move.move())));
      sentences.add(words.say("review.costliest", "moves", moves));
    }
    return words.join(sentences);
  }

  String turningPoint(ReviewedMove move) {
    return words.say(
        "review.turning-point", "side", move.side(), "number", move.number(), "move", move.move());
  }

  String comment(ReviewedMove move) {
    List<String> sentences = Lists.newArrayList(standing(move.score()));
    move.ignoredThreat().ifPresent(point -> sentences.add(ignored("comment", move, point)));
    move.mark().ifPresent(mark -> sentences.add(words.say("comment." + mark.id())));
    move.betterLine().ifPresent(line -> sentences.add(better(line)));
    return words.join(sentences);
  }

  String commentOnTurningPoint(ReviewedMove move, Review review) {
    List<String> sentences = Lists.newArrayList(comment(move));
    review
        .game()
        .foul()
        .ifPresent(foul -> sentences.add(words.say("comment.foul", "foul", foul.describe(locale))));
    sentences.add(words.say("comment.turning-point"));
    return words.join(sentences);
  }

  String standing(Score score) {
    return prospect("comment.", score, "side", score.side());
  }

  private String better(Line line) {
    return prospect("comment.better.", line.score(), "better", line.move());
  }

  /** Players count a win in the winner's moves, not in plies. */
  private String prospect(String group, Score score, String blank, Object value) {
    if (!score.plies().isPresent()) {
      return words.say(group + "chance", blank, value, "percent", HintWording.percent(score));
    }
    String kind = (score.isWin() ? "wins" : "loses") + (score.plies().getAsInt() > 1 ? "-in" : "");
    return words.say(group + kind, blank, value, "moves", score.moves().getAsInt());
  }

  private String ignored(String group, ReviewedMove move, ThreatPoint point) {
    boolean four = point.threat() == Threat.FIVE;
    List<Cell> stones = four ? point.stones() : FourShape.openThreeOf(point);
    String kind = four ? "four" : point.makesTwoFours() ? "two-fours" : "three";
    return words.say(
        group + ".ignored-" + kind,
        "move",
        move.move(),
        "side",
        point.side(),
        "stones",
        stones,
        "point",
        point.cell());
  }
}
