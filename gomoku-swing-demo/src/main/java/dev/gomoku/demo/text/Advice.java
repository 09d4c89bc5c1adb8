package dev.gomoku.demo.text;

import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.demo.play.Coach;
import dev.gomoku.demo.play.Controller;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/** Puts hints, the review and the analysis into words. */
public record Advice(Texts texts, Names names) {
  private static final int MOVES_OF_A_LINE = 6;

  /** Returns the hint in a sentence or two, if there is one. */
  Optional<String> hint(Coach coach) {
    return hint(coach, Hint::describeBriefly);
  }

  private Optional<String> hint(Coach coach, BiFunction<Hint, Locale, String> wording) {
    return coach
        .hint()
        .map(hint -> wording.apply(hint, texts.locale()))
        .or(() -> coach.openingHint().map(hint -> hint.describe(texts.locale())))
        .map(Names::withCapitalCells);
  }

  /** Returns what there is to say about the position shown, a sentence or two at a time. */
  List<String> on(Controller controller) {
    List<String> lines = new ArrayList<>();
    Coach coach = controller.coach();
    hint(coach, Hint::describe).ifPresent(lines::add);
    controller
        .verdict()
        .ifPresent(
            move -> {
              if (move.mark().isPresent()) {
                lines.add(Names.withCapitalCells(move.describe(texts.locale())));
              }
              coach
                  .review()
                  .filter(review -> review.moves().size() == move.number())
                  .filter(review -> review.turningPoint().isPresent())
                  .ifPresent(
                      review -> lines.add(Names.withCapitalCells(review.describe(texts.locale()))));
            });
    coach
        .analysis()
        .ifPresent(
            analysis -> {
              lines.add(
                  texts.get(
                      "analysis.heading", names.side(analysis.score().side()), analysis.depth()));
              analysis.lines().forEach(line -> lines.add(line(line)));
            });
    return lines;
  }

  private String line(Line line) {
    Score score = line.score();
    String worth =
        score.moves().isPresent()
            ? texts.get(
                score.isWin() ? "analysis.wins" : "analysis.loses", score.moves().getAsInt())
            : label(score);
    return worth + "  " + names.moves(line.moves().stream().limit(MOVES_OF_A_LINE).toList());
  }

  /** Returns a score in so few letters that it fits on a point. Only a proof is 0% or 100%. */
  public String label(Score score) {
    return score.moves().isPresent()
        ? texts.get(score.isWin() ? "analysis.win" : "analysis.loss", score.moves().getAsInt())
        : Math.max(1, Math.min(99, Math.round(100 * score.winChance()))) + "%";
  }
}
