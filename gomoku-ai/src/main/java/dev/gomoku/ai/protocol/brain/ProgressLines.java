package dev.gomoku.ai.protocol.brain;

import com.google.common.base.Strings;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.protocol.wire.Coordinates;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Writes a search's progress as MESSAGE lines, and in more detail for a manager that asks. */
record ProgressLines(Replies replies, Coordinates coordinates, int detail, boolean ranked) {
  private static final int BEST_MOVE_MARK = 1;
  private static final int INFO_LINES = 2;
  // A board program's log is for reading.
  private static final int MOST_RANKS_LOGGED = 26;

  // No + on strings here: linking one takes milliseconds, out of the first move's time.
  void send(Analysis analysis) {
    if (!analysis.judgement().isPresent()) {
      send(
          "MESSAGE depth %s eval none nodes %s time %s",
          analysis.depth(), analysis.nodes(), analysis.elapsed().toMillis());
      return;
    }
    if ((detail & BEST_MOVE_MARK) != 0 && analysis.move() instanceof Cell best) {
      replies.send("MESSAGE REALTIME BEST ".concat(coordinates.format(best)));
    }
    for (int rank = 0; rank < analysis.lines().size(); rank++) {
      if ((detail & INFO_LINES) != 0) {
        sendInfo(analysis, rank);
      }
      if (ranked && (detail == 0 || rank < MOST_RANKS_LOGGED)) {
        sendRanked(analysis, rank);
      }
    }
    if (!ranked) {
      send(
          "MESSAGE depth %s eval %s nodes %s time %s pv %s",
          analysis.depth(),
          score(analysis.score()),
          analysis.nodes(),
          analysis.elapsed().toMillis(),
          Notation.formatMoves(analysis.line().moves()));
    }
  }

  private void sendRanked(Analysis analysis, int rank) {
    Line line = analysis.lines().get(rank);
    send(
        "MESSAGE (%s) %s | %s-%s | %s",
        rank + 1,
        score(line.score()),
        analysis.depth(),
        Math.max(analysis.depth(), line.moves().size()),
        Notation.formatMoves(line.moves()));
  }

  private void sendInfo(Analysis analysis, int rank) {
    Line line = analysis.lines().get(rank);
    List<String> points = new ArrayList<>();
    for (Move move : line.moves()) {
      points.add(move instanceof Cell cell ? coordinates.format(cell) : "-1,-1");
    }
    send("INFO PV %s", rank);
    send("INFO NUMPV %s", analysis.lines().size());
    send("INFO DEPTH %s", analysis.depth());
    send("INFO EVAL %s", score(line.score()));
    send("INFO WINRATE %s", BigDecimal.valueOf(Math.round(1000 * line.score().winChance()), 3));
    send("INFO BESTLINE %s", String.join(" ", points));
    send("INFO PV DONE");
  }

  private void send(String template, Object... values) {
    replies.send(Strings.lenientFormat(template, values));
  }

  private static String score(Score score) {
    return score.plies().isPresent()
        ? (score.isWin() ? "+M" : "-M").concat(Integer.toString(score.plies().getAsInt()))
        : Integer.toString(score.points());
  }
}
