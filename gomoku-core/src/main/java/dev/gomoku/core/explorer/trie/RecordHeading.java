package dev.gomoku.core.explorer.trie;

import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Origin;
import dev.gomoku.core.records.RecordedResult;
import org.jspecify.annotations.Nullable;

/**
 * What an index keeps of a record beside its moves.
 *
 * @param firstNode the number of the first node that the record added, or would have
 */
public record RecordHeading(
    int firstNode,
    Origin origin,
    String black,
    String white,
    String event,
    String date,
    @Nullable RecordedResult result) {

  static RecordHeading of(GameRecord record, int firstNode) {
    return new RecordHeading(
        firstNode,
        record.origin(),
        record.player(Side.BLACK).orElse(""),
        record.player(Side.WHITE).orElse(""),
        record.event().orElse(""),
        record.date().orElse(""),
        record.result().orElse(record.game().outcome().map(RecordedResult::of).orElse(null)));
  }

  /** Returns a record of a game with these players and this result. */
  public GameRecord describe(Game game) {
    return GameRecord.of(game).toBuilder()
        .player(Side.BLACK, black)
        .player(Side.WHITE, white)
        .event(event)
        .date(date)
        .result(result)
        .build();
  }

  GameTally.Ending ending() {
    return result == null
        ? GameTally.Ending.UNKNOWN
        : result
            .winner()
            .map(side -> side == Side.BLACK ? GameTally.Ending.BLACK : GameTally.Ending.WHITE)
            .orElse(GameTally.Ending.DRAW);
  }
}
