package dev.gomoku.cli.output;

import dev.gomoku.arena.Shard;
import dev.gomoku.arena.stats.PairCounts;
import dev.gomoku.arena.train.Generation;
import dev.gomoku.arena.train.TrainingStatus;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What {@code gomoku train --json} prints. */
public final class TrainingJson {
  private TrainingJson() {}

  public static JsonObject of(Generation generation) {
    PairCounts match = generation.match();
    return new JsonObject()
        .put("generation", generation.number())
        .put("weights", generation.weightsFile().toString())
        .put("games", generation.games())
        .put("moves", generation.moves())
        .put("fittedMoves", generation.fittedMoves())
        .put("valueLoss", generation.valueLoss())
        .put("policyLoss", generation.policyLoss())
        .put("bestMoveShare", generation.bestMoveShare())
        .put("matchGames", 2 * match.total())
        .put("score", match.score())
        .put("elo", match.elo().isBound() ? null : Math.round(match.elo().value()))
        .put("promoted", generation.isPromoted());
  }

  public static JsonObject of(TrainingStatus status) {
    return new JsonObject()
        .put("finishedGenerations", status.finishedGenerations())
        .put("bestGeneration", orNull(status.bestGeneration()))
        .put("bestWeights", status.bestWeights().map(Path::toString).orElse(null))
        .put("nextGames", status.nextGames())
        .put("nextIsFitted", status.nextIsFitted())
        .put("log", status.log().stream().map(TrainingJson::of).toList())
        .put("madeBy", RunNotes.toJson(status.madeBy()));
  }

  public static JsonObject of(Shard shard, OptionalInt generation) {
    return new JsonObject().put("shard", shard.toString()).put("generation", orNull(generation));
  }

  private static @Nullable Integer orNull(OptionalInt number) {
    return number.isPresent() ? number.getAsInt() : null;
  }
}
