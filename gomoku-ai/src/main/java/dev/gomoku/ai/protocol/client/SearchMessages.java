package dev.gomoku.ai.protocol.client;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Side;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Picks the depth, nodes and score out of a brain's MESSAGE lines, which follow no standard. */
final class SearchMessages {
  private static final Pattern DEPTH = field("depth|dep", "(\\d{1,4})");
  // PentaZen writes its two depths as bytes rather than as digits.
  private static final Pattern DEPTH_AS_BYTE = Pattern.compile("(?s)\\bdep (.)-. ev ");
  private static final Pattern NODES =
      field("nodes?|nd|n", "(\\d{1,15}(?:\\.\\d{1,6})?)([kmg]?)\\b");
  private static final Pattern SCORE = field("eval|ev|score", "([-+]?)(m?)(\\d{1,6})");
  private static final Pattern NO_SCORE = field("eval", "none\\b");
  private static final int MAX_PLIES = 1000;

  private final Side mover;
  private int depth;
  private long nodes;
  private @Nullable Score score;

  SearchMessages(Side mover) {
    this.mover = mover;
  }

  private static Pattern field(String names, String value) {
    return Pattern.compile("(?i)\\b(?:" + names + ")[ :=]{1,3}" + value);
  }

  void read(String message) {
    Matcher asByte = DEPTH_AS_BYTE.matcher(message);
    Matcher asDigits = DEPTH.matcher(message);
    if (asByte.find()) {
      depth = asByte.group(1).charAt(0);
    } else if (asDigits.find()) {
      depth = Integer.parseInt(asDigits.group(1));
    }
    Matcher count = NODES.matcher(message);
    if (count.find()) {
      String unit = Ascii.toLowerCase(count.group(2));
      int thousands = unit.isEmpty() ? 0 : 1 + "kmg".indexOf(unit);
      nodes = Math.round(Double.parseDouble(count.group(1)) * Math.pow(1000, thousands));
    }
    Matcher value = SCORE.matcher(message);
    if (value.find()) {
      int size = Integer.parseInt(value.group(3));
      Side ahead = value.group(1).equals("-") ? mover.opponent() : mover;
      Score forAhead =
          value.group(2).isEmpty()
              ? Score.estimate(ahead, size)
              : Score.winIn(ahead, Math.min(size, MAX_PLIES));
      score = forAhead.forSide(mover);
    } else if (NO_SCORE.matcher(message).find()) {
      score = null;
    }
  }

  /** Returns what the messages said about a move, if they gave a depth or nodes. */
  Optional<Analysis> analysis(Cell move, Duration elapsed) {
    if (depth == 0 && nodes == 0) {
      return Optional.empty();
    }
    Line line = Line.of(ImmutableList.of(move), score == null ? Score.estimate(mover, 0) : score);
    Analysis analysis = Analysis.of(ImmutableList.of(line), depth, nodes, elapsed);
    return Optional.of(score == null ? analysis.withoutJudgement() : analysis);
  }
}
