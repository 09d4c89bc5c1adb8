package dev.gomoku.core.explorer.trie;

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
    @Nullable String black,
    @Nullable String white,
    @Nullable String event,
    @Nullable String date,
    @Nullable RecordedResult result) {

  static RecordHeading of(GameRecord record, int firstNode) {
    return new RecordHeading(
        firstNode,
        record.origin(),
        record.player(Side.BLACK).orElse(null),
        record.player(Side.WHITE).orElse(null),
        record.event().orElse(null),
        record.date().orElse(null),
        record.result().orElse(record.game().outcome().map(RecordedResult::of).orElse(null)));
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
