package dev.gomoku.cli.output;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.gomoku.core.Diagram;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.explorer.GameCounts;
import dev.gomoku.core.explorer.KnownGame;
import dev.gomoku.core.explorer.KnownLine;
import dev.gomoku.core.explorer.KnownMove;
import dev.gomoku.core.explorer.KnownPosition;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Origin;
import dev.gomoku.core.records.RecordedResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an index has in a position, as text and as JSON.
 *
 * @param listed how many games, and how many lines, are named
 */
public record ExploreReport(KnownPosition known, int listed) {
  private static final int MOST_COMMENTS = 10;
  private static final int LONGEST_IN_A_ROW = 60;
  private static final String ROW = "%3s  %-5s %7s %7s %7s %7s %6s  %s";

  public JsonObject toJson() {
    Position position = known.position();
    JsonObject json =
        new JsonObject()
            .put("rule", position.rules().id())
            .put("size", position.size())
            .put("turn", position.toMove().id())
            .put("found", known.isFound());
    return withCounts(json, known.counts())
        .put("moves", Lists.transform(known.moves(), ExploreReport::toJson))
        .put("comments", known.comments())
        .put("labels", known.labels())
        .put("lines", known.lines().stream().limit(listed).map(ExploreReport::toJson).toList())
        .put("records", known.games().stream().limit(listed).map(ExploreReport::toJson).toList());
  }

  private static JsonObject withCounts(JsonObject json, GameCounts counts) {
    return json.put("games", counts.games())
        .put("black", counts.black())
        .put("draws", counts.draws())
        .put("white", counts.white());
  }

  private static JsonObject toJson(KnownMove move) {
    return withCounts(new JsonObject().put("move", move.move()), move.counts())
        .put("equivalents", move.equivalents())
        .put("comments", move.comments())
        .put("labels", move.labels());
  }

  private static JsonObject toJson(KnownLine line) {
    return toJson(line.origin(), line.symmetry()).put("position", line.game());
  }

  private static JsonObject toJson(KnownGame known) {
    GameRecord game = known.toRecord();
    JsonObject json = toJson(known.origin(), known.symmetry());
    for (Side side : Side.values()) {
      game.player(side).ifPresent(name -> json.put(side.id(), name));
    }
    return json.put("result", game.result().map(ExploreReport::winner).orElse(null))
        .put("moves", game.game().refereedMoves());
  }

  private static JsonObject toJson(Origin origin, Symmetry symmetry) {
    JsonObject json = new JsonObject().put("source", origin.source());
    origin.game().ifPresent(number -> json.put("game", number));
    return json.put("symmetry", id(symmetry));
  }

  private static String winner(RecordedResult result) {
    return result.winner().map(Side::id).orElse("draw");
  }

  private static String id(Symmetry symmetry) {
    return symmetry.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String toText() {
    Position position = known.position();
    List<String> lines = new ArrayList<>();
    lines.add(
        Diagram.of(position, Lists.transform(known.moves(), KnownMove::move)).stripTrailing());
    String state = position.outcome().map(Outcome::toString).orElse(position.toMove() + " to move");
    lines.add(position.rules().id() + ", " + position.size() + ", " + state + ": " + summary());
    known.comments().stream()
        .limit(MOST_COMMENTS)
        .forEach(comment -> lines.add(Terminal.plain(comment)));
    if (!known.moves().isEmpty()) {
      lines.add("");
      lines.add(
          ROW.formatted("", "move", "games", "Black", "draws", "White", "score", "")
              .stripTrailing());
      for (int i = 0; i < known.moves().size(); i++) {
        lines.add(row(i + 1, known.moves().get(i)).stripTrailing());
      }
    }
    addList("Reached by", known.lines(), ExploreReport::describe, lines);
    addList("Games", known.games(), ExploreReport::describe, lines);
    return String.join("\n", lines) + "\n";
  }

  private String summary() {
    GameCounts counts = known.counts();
    if (counts.games() == 0) {
      return known.isFound() ? "in variations alone" : "no record has this position";
    }
    int open = counts.games() - counts.black() - counts.draws() - counts.white();
    return String.format(
        Locale.ROOT,
        "%s, of which Black won %,d, White won %,d and %,d %s drawn%s",
        Units.count(counts.games(), "game"),
        counts.black(),
        counts.white(),
        counts.draws(),
        counts.draws() == 1 ? "was" : "were",
        open == 0 ? "" : String.format(Locale.ROOT, "; %,d without a result", open));
  }

  private String row(int rank, KnownMove move) {
    GameCounts counts = move.counts();
    String score =
        counts.score(known.position().toMove()).stream()
            .mapToObj(share -> Math.round(100 * share) + "%")
            .findFirst()
            .orElse("-");
    Stream<String> same = move.equivalents().stream().skip(1).map(other -> "=" + other);
    String notes =
        Stream.of(
                move.labels().stream().map(label -> "[" + label + "]"),
                same,
                move.comments().stream()
                    .limit(1)
                    .map(text -> Ascii.truncate(text, LONGEST_IN_A_ROW, "...")))
            .flatMap(Function.identity())
            .collect(Collectors.joining(" "));
    return ROW.formatted(
        rank,
        move.move(),
        counts.games(),
        counts.black(),
        counts.draws(),
        counts.white(),
        score,
        Terminal.plain(notes));
  }

  private <T> void addList(
      String heading, List<T> all, Function<T, String> describe, List<String> lines) {
    if (listed > 0 && !all.isEmpty() && known.position().board().stoneCount() > 0) {
      lines.add("");
      lines.add(
          heading
              + (all.size() > listed
                  ? String.format(Locale.ROOT, " (%,d of %,d):", listed, all.size())
                  : ":"));
      all.stream()
          .limit(listed)
          .forEach(item -> lines.add("  " + Terminal.plain(describe.apply(item))));
    }
  }

  private static String describe(KnownLine line) {
    return line.game()
        + (line.symmetry() == Symmetry.IDENTITY ? "" : " (" + id(line.symmetry()) + ")");
  }

  private static String describe(KnownGame known) {
    GameRecord game = known.toRecord();
    String origin = known.origin().toString();
    return (origin.isEmpty() ? game.game() : origin)
        + ": "
        + game.player(Side.BLACK).orElse("?")
        + " - "
        + game.player(Side.WHITE).orElse("?")
        + game.result().map(result -> ", " + result).orElse("");
  }
}
