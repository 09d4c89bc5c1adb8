package dev.gomoku.arena.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import dev.gomoku.ai.Level;
import dev.gomoku.arena.Forfeits;
import dev.gomoku.arena.Points;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.rating.Rating;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A rating for people and for programs. */
final class RatingReport {
  private static final int VERSION = 1;

  private RatingReport() {}

  static String title(Rating rating) {
    return standing(rating).name() + ": " + rating.figures();
  }

  static String text(Rating rating) {
    List<String> lines =
        new ArrayList<>(List.of(title(rating), place(rating), "", conditions(rating)));
    for (Level level : rating.levels()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "  against %-8s (rated %d)  %s",
              level,
              level.elo(),
              against(rating, level)));
    }
    lines.add(interval(rating));
    Summary.resumed(rating.match()).ifPresent(lines::add);
    lines.add("");
    lines.addAll(ProvenanceReport.text(rating.match().madeBy()).lines().toList());
    rating.warnings().forEach(warning -> lines.addAll(List.of("", "Warning: " + warning)));
    return lines.stream().map(line -> Table.plain(line) + "\n").collect(Collectors.joining());
  }

  static String conditions(Rating rating) {
    return Summary.count(rating.match().games())
        + " games with "
        + standing(rating).limits()
        + "; "
        + rating.match().description();
  }

  static String interval(Rating rating) {
    return "The 95% interval includes the error of the levels' own ratings, here "
        + Math.round(rating.scaleMargin())
        + " either way.";
  }

  static String place(Rating rating) {
    if (rating.isAboveScale() || rating.isBelowScale()) {
      return rating.isAboveScale()
          ? "That is above the top level."
          : "That is below the bottom level.";
    }
    if (rating.elo().isEmpty()) {
      return "All the games ended alike, so only a bound is known: play more games.";
    }
    double elo = rating.elo().getAsDouble();
    Level nearest =
        Collections.min(
            Level.all(), Comparator.comparingDouble(level -> Math.abs(level.elo() - elo)));
    return "The nearest level is " + nearest.number() + ", at " + nearest.elo() + ".";
  }

  static Table levels(Rating rating) {
    Table table = new Table("Opponent", ">Its rating", ">Wins", ">Draws", ">Losses", ">Score");
    for (Level level : rating.levels()) {
      Points points = against(rating, level);
      table.add(
          level.toString(),
          String.valueOf(level.elo()),
          Summary.count(points.wins()),
          Summary.count(points.draws()),
          Summary.count(points.losses()),
          Summary.percent(points.score()));
    }
    return table;
  }

  static ObjectNode json(Rating rating) {
    Standing standing = standing(rating);
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("version", VERSION)
            .put("name", standing.name())
            .put("limits", standing.limits().toString());
    putRating(json, rating)
        .put("scaleMargin", Math.round(rating.scaleMargin()))
        .put("aboveScale", rating.isAboveScale())
        .put("belowScale", rating.isBelowScale())
        .put("games", rating.match().games())
        .put("resumedGames", rating.match().resumedGames())
        .put("forfeits", standing.forfeits().stream().mapToLong(Forfeits::count).sum());
    ArrayNode levels = json.putArray("levels");
    for (Level level : rating.levels()) {
      Points points = against(rating, level);
      levels
          .addObject()
          .put("level", level.number())
          .put("elo", level.elo())
          .put("wins", points.wins())
          .put("draws", points.draws())
          .put("losses", points.losses())
          .put("score", points.score());
    }
    json.put("description", rating.match().description());
    ProvenanceReport.putInto(json, rating.match().madeBy());
    rating.warnings().forEach(json.putArray("warnings")::add);
    return json;
  }

  /** Returns the match's own JSON, with every rating on the levels' scale. */
  static ObjectNode matchJson(Rating rating) {
    ObjectNode json = putRating(JsonReport.of(rating.match()), rating);
    json.withArrayProperty("entrants").forEach(entrant -> putOnScale((ObjectNode) entrant, rating));
    rating.warnings().forEach(json.putArray("warnings")::add);
    return json;
  }

  /** A match rates its first entrant at 0. This gives an entrant the rating that the text has. */
  static void putOnScale(ObjectNode entrant, Rating rating) {
    int place =
        Iterables.indexOf(
            rating.match().standings(),
            standing -> standing.name().equals(entrant.path("name").asText()));
    if (place == 0) {
      putRating(entrant, rating);
    } else {
      entrant
          .put("elo", rating.levels().get(place - 1).elo())
          .putNull("eloLower")
          .putNull("eloUpper");
    }
  }

  private static ObjectNode putRating(ObjectNode json, Rating rating) {
    return json.put("elo", whole(rating.elo()))
        .put("eloLower", whole(rating.lower()))
        .put("eloUpper", whole(rating.upper()));
  }

  private static Standing standing(Rating rating) {
    return rating.match().standings().get(0);
  }

  private static Points against(Rating rating, Level level) {
    return rating.match().pairings().get(rating.levels().indexOf(level)).points();
  }

  private static @Nullable Long whole(OptionalDouble elo) {
    return elo.isPresent() ? (Long) Math.round(elo.getAsDouble()) : null;
  }
}
