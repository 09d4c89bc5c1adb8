package dev.gomoku.demo.play;

import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.records.RecordCursor;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One change to a tree.
 *
 * @param path leads to the node, and tells apart two lines that have the same moves
 * @param line the moves up to the node, which find it in a tree that has changed
 * @param text the move, the comment or the rules, if the kind has any
 */
record Edit(Kind kind, List<Integer> path, List<Move> line, String text) {
  enum Kind {
    MOVE,
    COMMENT,
    DELETE,
    /** Takes back the latest deletion, wherever that was. */
    RESTORE,
    PROMOTE,
    RULE
  }

  static Edit at(RecordCursor node, Kind kind, String text) {
    return new Edit(kind, node.path(), node.game().refereedMoves(), text);
  }

  static Edit parse(String text) {
    String[] parts = text.split(";", 4);
    return new Edit(
        Kind.valueOf(parts[0].toUpperCase(Locale.ROOT)),
        parsePath(parts[1]),
        parts[2].isEmpty() ? List.of() : Notation.parseMoves(parts[2]),
        parts[3]);
  }

  static List<Integer> parsePath(String text) {
    return Pattern.compile("\\d+")
        .matcher(text)
        .results()
        .map(number -> Integer.valueOf(number.group()))
        .toList();
  }

  String toText() {
    return String.join(
        ";",
        kind.name().toLowerCase(Locale.ROOT),
        path.toString(),
        line.stream().map(Move::toString).collect(Collectors.joining(" ")),
        text);
  }
}
