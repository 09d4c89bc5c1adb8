package dev.gomoku.ai.review;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.Threat;
import dev.gomoku.ai.words.AiWords;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Hints and threats, in words for a beginner. */
final class HintWording {
  private static final int THREATS_NAMED = 2;
  private static final int FORK_POINTS_NAMED = 3;
  private static final int UNFORCED_PLIES_SHOWN = 5;

  private final Phrases words;

  HintWording(Locale locale) {
    this.words = AiWords.in(locale);
  }

  String full(Hint hint) {
    List<String> sentences = new ArrayList<>(danger(hint));
    // A beginner would wonder why the threat is not blocked.
    if (!sentences.isEmpty() && hint.score().isWin() && !refersToTheThreat(hint)) {
      sentences.add(words.say("hint.faster", "side", hint.score().side()));
    }
    sentences.add(advice(hint));
    if (hint.reason() != Hint.Reason.MAKES_FIVE) {
      sentences.add(outlook(hint.score()));
    }
    if (hint.line().moves().size() > 1) {
      sentences.add(
          words.say("hint.line", "opponent", opponentIn(hint), "line", numberedLine(hint)));
    }
    return words.join(sentences);
  }

  String brief(Hint hint) {
    List<String> sentences = Lists.newArrayList(advice(hint));
    if (refersToTheThreat(hint)) {
      sentences.addAll(0, danger(hint));
    }
    if (hint.score().isLoss()) {
      sentences.add(outlook(hint.score()));
    }
    return words.join(sentences);
  }

  private static boolean refersToTheThreat(Hint hint) {
    return hint.reason() == Hint.Reason.BLOCKS_FOUR
        || hint.reason() == Hint.Reason.BLOCKS_THREE
        || hint.detail().equals(Optional.of(Hint.Detail.STOPS_FORK));
  }

  private List<String> danger(Hint hint) {
    List<ThreatPoint> points = hint.threats();
    boolean direct = !points.isEmpty() && points.get(0).threat().isAtLeast(Threat.OPEN_FOUR);
    if (!direct && hint.reason() == Hint.Reason.ONLY_DEFENSE && !hint.cells().isEmpty()) {
      return ImmutableList.of(
          words.say("threat.forced-win", "side", opponentIn(hint), "points", hint.cells().get(0)));
    }
    if (points.isEmpty()) {
      return ImmutableList.of();
    }
    if (points.get(0).threat() != Threat.OPEN_FOUR) {
      return ImmutableList.of(threat(points));
    }
    // The two points of one open three give the same sentence.
    return points.stream()
        .sorted(Comparator.comparing(ThreatPoint::makesTwoFours))
        .map(point -> threat(ImmutableList.of(point)))
        .distinct()
        .limit(THREATS_NAMED)
        .collect(Collectors.toList());
  }

  /** Takes one side's points of one kind. */
  String threat(List<ThreatPoint> points) {
    ThreatPoint first = points.get(0);
    String kind = first.threat().id();
    List<Cell> stones = first.stones();
    if (first.threat() == Threat.FIVE && points.size() > 1) {
      kind = "fives";
    } else if (first.makesTwoFours()) {
      kind = "two-fours";
    } else if (first.threat() == Threat.OPEN_FOUR) {
      stones = FourShape.openThreeOf(first);
    }
    String cells =
        Joiner.on(", ")
            .join(Iterables.limit(Lists.transform(points, ThreatPoint::cell), FORK_POINTS_NAMED));
    return words.say("threat." + kind, "side", first.side(), "stones", stones, "points", cells);
  }

  private String advice(Hint hint) {
    String key =
        hint.move() instanceof Pass
            ? "must-pass"
            : hint.detail().map(Hint.Detail::id).orElse(hint.reason().id());
    return words.say(
        "hint." + key, "move", hint.move(), "cells", hint.cells(), "opponent", opponentIn(hint));
  }

  /** Takes the score of a move, for the side that makes it. */
  String outlook(Score score) {
    if (!score.moves().isPresent()) {
      return words.say("outlook.chance", "side", score.side(), "percent", percent(score));
    }
    int moves = score.moves().getAsInt();
    if (score.isWin()) {
      return words.say("outlook.wins", "side", score.side(), "moves", moves);
    }
    return words.say(
        moves <= 1 ? "outlook.loses-at-once" : "outlook.loses",
        "winner",
        score.side().opponent(),
        "moves",
        moves);
  }

  /** 0% and 100% are kept for what is proved. */
  static long percent(Score estimate) {
    return Math.max(1, Math.min(99, Math.round(100 * estimate.winChance())));
  }

  /** Numbers the player's moves alone, so that the last number is the length of a win. */
  private String numberedLine(Hint hint) {
    List<Move> moves = hint.line().moves();
    int plies =
        hint.score().plies().isPresent()
            ? moves.size()
            : Math.min(moves.size(), UNFORCED_PLIES_SHOWN);
    List<String> parts = new ArrayList<>();
    for (int ply = 0; ply < plies; ply++) {
      String move = words.text(moves.get(ply));
      parts.add(ply % 2 == 0 ? (ply / 2 + 1) + ". " + move : "(" + move + ")");
    }
    return String.join(" ", parts);
  }

  private static Side opponentIn(Hint hint) {
    return hint.score().side().opponent();
  }
}
