package dev.gomoku.arena.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.MoveStats;
import dev.gomoku.arena.Pairing;
import dev.gomoku.arena.Points;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.stats.Elo;
import dev.gomoku.arena.stats.SprtCourse;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The result for programs. */
final class JsonReport {
  private static final int VERSION = 1;

  private JsonReport() {}

  static ObjectNode of(MatchResult result) {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("version", VERSION);
    addComparison(json, result.points());
    json.put("games", result.games())
        .put("resumedGames", result.resumedGames())
        .put("plannedGames", result.plannedGames())
        .put("complete", result.isComplete())
        .put("blackScore", result.blackScore())
        .put("timingsReliable", result.timingsAreReliable());
    json.set("sprt", result.sprt().map(JsonReport::sprt).orElse(null));
    ArrayNode entrants = json.putArray("entrants");
    result.standings().forEach(standing -> addStanding(entrants.addObject(), standing));
    ArrayNode pairings = json.putArray("pairings");
    for (Pairing pairing : result.pairings()) {
      addComparison(
          pairings.addObject().put("first", pairing.first()).put("second", pairing.second()),
          pairing.points());
    }
    json.put("description", result.description());
    ProvenanceReport.putInto(json, result.madeBy());
    result.warnings().forEach(json.putArray("warnings")::add);
    return json;
  }

  private static void addPoints(ObjectNode json, Points points) {
    json.put("games", points.games())
        .put("wins", points.wins())
        .put("draws", points.draws())
        .put("losses", points.losses())
        .put("score", points.score());
  }

  private static void addComparison(ObjectNode json, Points points) {
    addPoints(json, points);
    points.pairs().counts().forEach(json.putArray("pairs")::add);
    addElo(json, points.games() == 0 ? Optional.empty() : Optional.of(points.pairs().elo()));
    json.put("los", points.pairs().likelihoodOfSuperiority());
  }

  private static void addElo(ObjectNode json, Optional<Elo> elo) {
    // A bound in place of the estimate would make four wins in four look like a deficit.
    Optional<Elo> estimate = elo.filter(known -> !known.isBound());
    json.put("elo", estimate.map(known -> tenths(OptionalDouble.of(known.value()))).orElse(null))
        .put("eloLower", elo.map(known -> tenths(known.lower())).orElse(null))
        .put("eloUpper", elo.map(known -> tenths(known.upper())).orElse(null));
  }

  static void addStanding(ObjectNode json, Standing standing) {
    json.put("name", standing.name()).put("limits", standing.limits().toString());
    addPoints(json, standing.points());
    addElo(json, standing.rating());
    MoveStats moves = standing.moves();
    OptionalDouble speed = moves.nodesPerSecond();
    json.put("moves", moves.count())
        .put("meanMillis", Summary.millis(moves.meanTime()))
        .put("p99Millis", Summary.millis(moves.percentile99Time()))
        .put("longestMillis", Summary.millis(moves.longestTime()))
        .put("meanDepth", tenths(moves.meanDepth()))
        .put("nodesPerSecond", speed.isPresent() ? (Long) Math.round(speed.getAsDouble()) : null);
    ObjectNode forfeits = json.putObject("forfeits");
    standing.forfeits().forEach(lost -> forfeits.put(lost.ending().id(), lost.count()));
  }

  private static ObjectNode sprt(SprtCourse course) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("verdict", course.verdict().id())
        .put("llr", course.llr())
        .put("lowerBound", course.test().lowerBound())
        .put("upperBound", course.test().upperBound())
        .put("elo0", course.test().elo0())
        .put("elo1", course.test().elo1())
        .put("alpha", course.test().alpha())
        .put("beta", course.test().beta());
  }

  private static @Nullable Double tenths(OptionalDouble number) {
    return number.isPresent() ? Math.round(10 * number.getAsDouble()) / 10.0 : null;
  }
}
