package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON objects of what a search finds, as docs/json.md describes them. */
final class SearchJson {
  private SearchJson() {}

  static JsonFields of(Score score) {
    return JsonFields.plain()
        .put("side", score.side().id())
        .put("points", score.points())
        .with("winChance", Math.round(score.winChance() * 1000) / 1000.0)
        .with("winIn", pliesIf(score.isWin(), score))
        .with("lossIn", pliesIf(score.isLoss(), score));
  }

  static Score score(JsonInput json) {
    return json.agreeingWith(
        Score.ofPoints(json.get("side").constant(Side.values()), json.get("points").number()));
  }

  private static @Nullable Integer pliesIf(boolean decided, Score score) {
    return decided ? score.plies().getAsInt() : null;
  }

  static JsonFields of(Line line) {
    return JsonFields.plain()
        .put("move", line.move().toString())
        .with("score", line.score())
        .putTexts("moves", line.moves());
  }

  static Line line(JsonInput json) {
    Line line =
        Line.of(
            Lists.transform(json.get("moves").items(), SearchJson::move), score(json.get("score")));
    json.checkField("move", SearchJson::move, line.move());
    return line;
  }

  private static Move move(JsonInput json) {
    return Move.parse(json.text());
  }

  static JsonFields of(Analysis analysis) {
    JsonFields json =
        JsonFields.plain()
            .put("move", analysis.move().toString())
            .with("score", analysis.score())
            .put("depth", analysis.depth())
            .put("nodes", analysis.nodes())
            .put("millis", analysis.elapsed().toMillis())
            .put("lines", analysis.lines());
    if (!analysis.moveWeights().isEmpty()) {
      List<JsonFields> weights = new ArrayList<>();
      analysis
          .moveWeights()
          .forEach(
              (move, weight) ->
                  weights.add(
                      JsonFields.plain().put("move", move.toString()).with("weight", weight)));
      json.put("moveWeights", weights);
    }
    return analysis.judgement().isPresent() ? json : json.put("judged", false);
  }

  static Analysis analysis(JsonInput json) {
    long millis = json.get("millis").longNumber();
    checkArgument(millis >= 0, "the JSON's 'millis' is negative: %s", millis);
    Analysis analysis =
        Analysis.of(
                Lists.transform(json.get("lines").items(), SearchJson::line),
                json.get("depth").number(),
                json.get("nodes").longNumber(),
                Duration.ofMillis(millis))
            .withMoveWeights(moveWeights(json));
    json.checkField("move", SearchJson::move, analysis.move());
    json.checkField("score", SearchJson::score, analysis.score());
    return json.find("judged").map(JsonInput::flag).orElse(true)
        ? analysis
        : analysis.withoutJudgement();
  }

  private static Map<Move, Double> moveWeights(JsonInput json) {
    Map<Move, Double> weights = new LinkedHashMap<>();
    for (JsonInput item :
        json.find("moveWeights").map(JsonInput::items).orElse(ImmutableList.of())) {
      Move move = move(item.get("move"));
      checkArgument(
          weights.put(move, item.get("weight").fraction()) == null, "%s has two weights", move);
    }
    return weights;
  }
}
