package dev.gomoku.arena.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.gomoku.arena.Forfeits;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.PlayedGame;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.rating.Rating;
import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The result for spreadsheets. */
final class CsvReport {
  static final String GAMES_HEADER =
      "index,black,white,winner,ending,detail,plies,blackMillis,whiteMillis,opening,madeBy\r\n";

  private static final CharMatcher STARTS_FORMULA = CharMatcher.anyOf("=+-@");

  private CsvReport() {}

  /**
   * The columns are those of an entrant in the JSON report, with its forfeits as one number, and
   * the warnings about it or the whole match.
   */
  static String standings(MatchResult result) {
    return toCsv(entrants(result, result.warnings()));
  }

  static String standings(Rating rating) {
    List<ObjectNode> entrants = entrants(rating.match(), rating.warnings());
    entrants.forEach(entrant -> RatingReport.putOnScale(entrant, rating));
    return toCsv(entrants);
  }

  private static List<ObjectNode> entrants(MatchResult result, List<String> warnings) {
    List<String> general = new ArrayList<>(warnings);
    result.standings().forEach(standing -> general.removeAll(standing.warnings()));
    return Summary.ranked(result).stream()
        .map(
            standing ->
                columns(standing, general).put("madeBy", ProvenanceReport.oneLine(result.madeBy())))
        .toList();
  }

  private static String toCsv(List<ObjectNode> entrants) {
    StringBuilder csv = new StringBuilder();
    csv.append(row(entrants.get(0).propertyStream().map(column -> column.getKey())));
    entrants.forEach(entrant -> csv.append(row(entrant.valueStream().map(CsvReport::cell))));
    return csv.toString();
  }

  private static ObjectNode columns(Standing standing, List<String> generalWarnings) {
    ObjectNode columns = JsonNodeFactory.instance.objectNode();
    JsonReport.addStanding(columns, standing);
    return columns
        .put("forfeits", standing.forfeits().stream().mapToLong(Forfeits::count).sum())
        .put("warnings", String.join(" ", Iterables.concat(standing.warnings(), generalWarnings)));
  }

  private static String cell(JsonNode value) {
    return value.isTextual() ? text(value.asText()) : value.isNull() ? "" : value.asText();
  }

  static String game(PlayedGame played, Game game, String madeBy) {
    return row(
        Stream.of(
            played.index(),
            text(played.player(Side.BLACK)),
            text(played.player(Side.WHITE)),
            played.winner().map(Side::id).orElse("draw"),
            played.ending().id(),
            played.detail().map(CsvReport::text).orElse(""),
            game.ply(),
            Summary.millis(played.time(Side.BLACK)),
            Summary.millis(played.time(Side.WHITE)),
            text(game.atPly(Math.min(played.openingPlies(), game.ply())).toString()),
            madeBy.isEmpty() ? "" : text(madeBy)));
  }

  static String row(Stream<?> cells) {
    return cells.map(Object::toString).collect(Collectors.joining(",", "", "\r\n"));
  }

  /** Quotes text, after an apostrophe where a spreadsheet would take it for a formula. */
  static String text(String text) {
    String plain = Table.plain(text);
    String guard = STARTS_FORMULA.indexIn(plain.stripLeading()) == 0 ? "'" : "";
    return '"' + guard + plain.replace("\"", "\"\"") + '"';
  }
}
