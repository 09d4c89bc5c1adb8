package dev.gomoku.ai.review;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.Threat;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.util.List;

/** The JSON objects of hints, reviews and threat points, as docs/json.md describes them. */
final class ReviewJson {
  private ReviewJson() {}

  static JsonFields of(ThreatPoint point) {
    return JsonFields.plain()
        .put("side", point.side().id())
        .put("cell", point.cell().toString())
        .put("threat", point.threat().id())
        .putTexts("stones", point.stones())
        .put("twoFours", point.makesTwoFours());
  }

  static ThreatPoint threatPoint(JsonInput json) {
    Cell cell = cell(json.get("cell"));
    Threat threat =
        json.get("threat")
            .constant(
                new Threat[] {
                  Threat.FIVE, Threat.OPEN_FOUR, Threat.FOUR_THREE, Threat.DOUBLE_THREE
                });
    List<Cell> stones = Lists.transform(json.get("stones").items(), ReviewJson::cell);
    checkArgument(
        ImmutableSet.copyOf(stones).size() == stones.size()
            && stones.stream().allMatch(stone -> areInLine(cell, stone)),
        "the JSON's 'stones' must differ, and each be in a line with %s",
        cell);
    ThreatPoint point =
        new ThreatPoint(json.get("side").constant(Side.values()), cell, threat, stones);
    json.checkFlag("twoFours", point.makesTwoFours());
    return point;
  }

  private static boolean areInLine(Cell one, Cell other) {
    int across = Math.abs(one.x() - other.x());
    int along = Math.abs(one.y() - other.y());
    return !one.equals(other) && (across == 0 || along == 0 || across == along);
  }

  private static Cell cell(JsonInput json) {
    return Cell.parse(json.text());
  }

  static JsonFields of(Hint hint) {
    return JsonFields.plain()
        .put("move", hint.move().toString())
        .put("reason", hint.reason().id())
        .with("detail", hint.detail().map(Hint.Detail::id).orElse(null))
        .putTexts("cells", hint.cells())
        .put("threats", hint.threats())
        .with("score", hint.score())
        .putTexts("moves", hint.line().moves());
  }

  static Hint hint(JsonInput json) {
    JsonInput score = json.get("score");
    Side side = score.get("side").constant(Side.values());
    Hint hint =
        new Hint(
            Line.of(
                Lists.transform(json.get("moves").items(), move -> Move.parse(move.text())),
                score.agreeingWith(Score.ofPoints(side, score.get("points").number()))),
            json.get("reason").constant(Hint.Reason.values()),
            Lists.transform(json.get("cells").items(), ReviewJson::cell),
            json.find("detail").map(detail -> detail.constant(Hint.Detail.values())).orElse(null),
            Lists.transform(json.get("threats").items(), ReviewJson::threatPoint));
    json.checkField("move", move -> Move.parse(move.text()), hint.move());
    checkArgument(
        hint.threats().stream().noneMatch(point -> point.side() == side),
        "a hint's 'threats' must be the opponent's");
    return hint;
  }

  static JsonFields of(Review review) {
    return JsonFields.plain()
        .put("rule", review.game().rules().id())
        .with("turningPoint", review.turningPoint().map(ReviewedMove::number).orElse(null))
        .put(
            "costliestMoves",
            ImmutableList.copyOf(Lists.transform(review.costliestMoves(), ReviewedMove::number)))
        .put("moves", review.moves());
  }

  static JsonFields of(ReviewedMove move) {
    return JsonFields.plain()
        .put("number", move.number())
        .put("move", move.move().toString())
        .with("score", move.score())
        .with("mark", move.mark().map(ReviewedMove.Mark::id).orElse(null))
        .with(
            "ignored",
            move.ignoredThreat()
                .map(point -> point.threat() == Threat.FIVE ? "four" : "three")
                .orElse(null))
        .with("better", move.betterLine().orElse(null));
  }
}
