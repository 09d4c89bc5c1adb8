package dev.gomoku.core.records.renlib;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.gomoku.core.Move;
import dev.gomoku.core.Pass;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.common.DroppedContent;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** One look through a whole tree, for what a library cannot hold and what its header must say. */
final class RenLibSurvey {
  private static final Set<String> KEPT =
      ImmutableSet.of(
          RenLibNodes.IS_MARKED,
          RenLibNodes.IS_START,
          RenLibNodes.NAME,
          RenLibReader.CODE_PAGE,
          RenLibComments.BYTES);

  private final CharsetEncoder encoder;
  private final Set<String> properties = new LinkedHashSet<>();
  private final boolean hiddenNames;
  private boolean marks;
  private boolean times;
  private boolean strayLines;
  private boolean strayLabels;
  private boolean strayCharacters;
  boolean hasPass;
  boolean goesBeyondAscii;

  RenLibSurvey(MoveNode root, Charset charset) {
    this.encoder = charset.newEncoder();
    root.walk().forEach(this::look);
    hiddenNames =
        properties.contains(RenLibNodes.NAME)
            && Iterables.any(root.walk(), RenLibSurvey::hidesAName);
  }

  /** A move has room for one text, and the label of its point takes that. */
  private static boolean hidesAName(MoveNode parent) {
    Set<Move> labelled = new HashSet<>(parent.labels().keySet());
    return parent.children().stream()
        .anyMatch(
            child ->
                child.move().map(labelled::remove).orElse(false)
                    && child.properties().containsKey(RenLibNodes.NAME));
  }

  private void look(MoveNode node) {
    hasPass |= node.move().orElse(null) instanceof Pass;
    marks |= node.mark().isPresent();
    times |= node.time().isPresent();
    strayLines |= !RenLibNode.canHold(node);
    if (RenLibComments.keptBytes(node, encoder.charset()).isPresent()) {
      goesBeyondAscii = true;
    } else {
      node.comment().ifPresent(this::look);
    }
    node.labels()
        .forEach(
            (cell, text) -> {
              strayLabels |= !RenLibWriter.SIZE.contains(cell);
              look(text);
            });
    properties.addAll(node.properties().keySet());
    node.properties().getOrDefault(RenLibNodes.NAME, ImmutableList.of()).forEach(this::look);
  }

  private void look(String text) {
    if (!CharMatcher.ascii().matchesAllOf(text)) {
      goesBeyondAscii = true;
      strayCharacters |= !encoder.canEncode(text);
    }
    strayCharacters |= RenLibWriter.RESERVED.matchesAnyOf(text);
  }

  void report(DroppedContent lost) {
    lost.addIf(strayLines, "lines with a move out of turn, a move off the board or a set-up");
    lost.addIf(strayLabels, "labels off the board");
    lost.addIf(hiddenNames, "the names of moves that also have a label");
    lost.addIf(marks, "marks");
    lost.addIf(times, "times");
    lost.addIf(strayCharacters, "some characters in " + encoder.charset() + ", which became '?'");
    lost.addProperties(Sets.difference(properties, KEPT));
  }
}
