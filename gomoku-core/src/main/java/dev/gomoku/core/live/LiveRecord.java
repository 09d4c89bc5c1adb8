package dev.gomoku.core.live;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.gomoku.core.Game;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.TurnState.Taken;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.common.OpeningStones;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** Writes a live game as a record. docs/formats.md lists the properties. */
final class LiveRecord {
  private LiveRecord() {}

  static GameRecord.Builder of(TableState table) {
    Terms terms = table.turn().terms;
    List<MoveNode> line = new ArrayList<>();
    line.add(rootOf(table.turn()));
    terms.first().moves().forEach(move -> line.add(MoveNode.of(move)));
    for (Taken turn : turnsBefore(table.turn())) {
      // The fifth move that is kept is both a decision and a stone.
      if (turn.action().decision().isPresent()) {
        line.add(withDecision(line.remove(line.size() - 1), turn));
      }
      Game after = turn.before().after(turn.action(), turn.time()).game;
      if (turn.action().move().isPresent() || after.ply() > turn.before().game.ply()) {
        line.add(
            MoveNode.of(turn.action().move().orElseGet(() -> after.lastMove().get()))
                .withTime(turn.time()));
      }
    }
    return GameRecord.builder(terms.first().atPly(0).position())
        .tree(MoveNode.chain(line))
        .date(terms.start().atOffset(ZoneOffset.UTC).toLocalDate().toString())
        .result(table.result().orElse(null));
  }

  private static List<Taken> turnsBefore(TurnState last) {
    ImmutableList.Builder<Taken> latestFirst = ImmutableList.builder();
    for (Taken turn = last.previous; turn != null; turn = turn.before().previous) {
      latestFirst.add(turn);
    }
    return latestFirst.build().reverse();
  }

  private static MoveNode rootOf(TurnState last) {
    Terms terms = last.terms;
    MoveNode root = MoveNode.empty();
    if (terms.protocol() != null) {
      root = root.withProperty(OpeningStones.PROTOCOL, terms.protocol().id());
    }
    TimeControl clock = terms.clock(last.seatOf(Side.BLACK));
    if (terms.clocksDiffer()) {
      return root.withProperty(
          "OT", "Black " + clock + "; White " + terms.clock(last.seatOf(Side.WHITE)));
    }
    if (clock.total().isPresent()) {
      root = root.withProperty("TM", seconds(clock.total().get()));
    }
    return clock.equals(TimeControl.none()) ? root : root.withProperty("OT", clock.toString());
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }

  /** Notes it twice: as a property for programs, and as a comment for people. */
  private static MoveNode withDecision(MoveNode node, Taken turn) {
    boolean first = turn.before().toAct() == Seat.FIRST;
    String value = (first ? "1 " : "2 ") + turn.time().toMillis() + " " + turn.action();
    List<String> values =
        new ArrayList<>(
            node.properties().getOrDefault(OpeningStones.DECISIONS, ImmutableList.of()));
    values.add(value);
    String remark = (first ? "First" : "Second") + " player: " + turn.action();
    return node.withProperty(OpeningStones.DECISIONS, Iterables.toArray(values, String.class))
        .withComment(node.comment().map(earlier -> earlier + "\n").orElse("") + remark);
  }
}
