package dev.gomoku.cli.commands;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.options.LanguageOption;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.Terminal;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Diagram;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Game;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.support.Phrases;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code gomoku judge}. */
@Command(description = "Show the board, who has won and why, and the forbidden points.")
final class JudgeCommand extends PerGameCommand<Game> {
  @Mixin LanguageOption language = new LanguageOption();

  @Override
  boolean mayUseNetwork() {
    return false;
  }

  @Override
  Game examine(InputGame input) {
    return input.game();
  }

  @Override
  String toText(InputGame input, Game game) {
    Phrases words = language.words();
    String state =
        game.describeOutcome(language.locale())
            .orElseGet(() -> words.say("judge.turn", "side", game.toMove()));
    String text =
        Diagram.of(game)
            + words.say(
                "judge.state",
                "rule",
                game.rules().id(),
                "size",
                game.size(),
                "moves",
                game.ply(),
                "state",
                state)
            + "\n"
            + recordedText(input);
    Map<Cell, Foul> forbidden = forbidden(game);
    if (forbidden.isEmpty()) {
      return text;
    }
    String points =
        forbidden.entrySet().stream()
            .map(
                point -> point.getKey() + " (" + point.getValue().describe(language.locale()) + ")")
            .collect(joining(", "));
    return text + words.say("judge.forbidden", "side", game.toMove(), "points", points) + "\n";
  }

  @Override
  void addJson(InputGame input, Game game, JsonObject object) {
    Optional<Outcome> outcome = game.outcome();
    Optional<Side> winner = outcome.flatMap(Outcome::winner);
    object
        .put("rule", game.rules().id())
        .put("size", game.size())
        .put("moves", game.moves())
        .put("status", outcome.isEmpty() ? "playing" : winner.isPresent() ? "won" : "draw")
        .put("winner", winner.map(Side::id).orElse(null))
        .put("reason", outcome.map(end -> end.reason().id()).orElse(null))
        .put("foul", game.foul().map(Foul::id).orElse(null))
        .put("cells", outcome.map(Outcome::cells).orElse(List.of()))
        .put("turn", outcome.isEmpty() ? game.toMove().id() : null)
        .put("forbidden", Maps.transformValues(forbidden(game), Foul::id))
        .put("recorded", recorded(input).map(JudgeCommand::toJson).orElse(null));
    for (Side side : Side.values()) {
      input.record().player(side).ifPresent(name -> object.put(side.id(), name));
    }
  }

  /** An argument has no origin, and claims nothing. */
  private static Optional<RecordedResult> recorded(InputGame input) {
    return input.record().result().filter(result -> input.record().origin().game().isPresent());
  }

  private static JsonObject toJson(RecordedResult result) {
    return new JsonObject()
        .put("status", result.winner().isPresent() ? "won" : "draw")
        .put("winner", result.winner().map(Side::id).orElse(null))
        .put(
            "reason",
            result.reason() == RecordedResult.Reason.UNSTATED ? null : result.reason().id());
  }

  private String recordedText(InputGame input) {
    String players =
        Stream.of(Side.values())
            .flatMap(
                side ->
                    input
                        .record()
                        .player(side)
                        .map(name -> side.describe(language.locale()) + ": " + Terminal.plain(name))
                        .stream())
            .collect(joining(", "));
    return (players.isEmpty() ? "" : players + "\n")
        + recorded(input)
            .map(
                result ->
                    language
                            .words()
                            .say("judge.recorded", "result", result.describe(language.locale()))
                        + "\n")
            .orElse("");
  }

  private static Map<Cell, Foul> forbidden(Game game) {
    return game.isOver() ? Map.of() : game.position().forbiddenCells();
  }
}
