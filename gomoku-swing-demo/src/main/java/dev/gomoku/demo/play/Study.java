package dev.gomoku.demo.play;

import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.MoveNode;
import dev.gomoku.core.records.RecordCursor;
import dev.gomoku.core.records.RecordedResult;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tree, and the end of the line that is being played or looked at. Immutable. */
public final class Study {
  private final RecordCursor tip;
  private final @Nullable GameRecord source;
  // A game that was started in the window has none: it is small, and changes in more ways.
  private final @Nullable Journal journal;
  private final List<Deletion> deletions;

  private Study(
      RecordCursor tip,
      @Nullable GameRecord source,
      @Nullable Journal journal,
      List<Deletion> deletions) {
    this.tip = tip;
    this.source = source;
    this.journal = journal;
    this.deletions = deletions;
  }

  /** Starts at the root of a tree that was opened, or else started in the window. */
  static Study of(GameRecord tree, boolean opened) {
    return new Study(
        RecordCursor.of(tree), opened ? tree : null, opened ? Journal.of(tree) : null, List.of());
  }

  /** Returns the end of the line. */
  public RecordCursor tip() {
    return tip;
  }

  /** Returns the record as it was opened; null for a game that was started in the window. */
  public @Nullable GameRecord source() {
    return source;
  }

  /** Returns a tree and the edits that make the present one of it. */
  Journal journal() {
    return journal != null && journal.isRepeatable() ? journal : Journal.of(tip.record());
  }

  /** Counts the edits from an earlier state on, as that is now in a file. */
  Study since(Study earlier) {
    return journal == null || earlier.journal == null
        ? this
        : new Study(tip, source, journal.since(earlier.journal, earlier.tip.record()), deletions);
  }

  /** Returns the deletion that would be taken back first. */
  Optional<Deletion> lastDeletion() {
    return deletions.stream().findFirst();
  }

  /** Returns the moves that lead to the tip. */
  public List<Move> moves() {
    return tip.game().refereedMoves();
  }

  /** Tells whether the source branches and has no result, as a library or a puzzle does. */
  public boolean isLibrary() {
    return source != null && source.isLibrary();
  }

  Study at(RecordCursor other) {
    return new Study(other, source, journal, deletions);
  }

  /** Goes to the end of the main line, where the record's own game stops. */
  Study atMainLine() {
    GameRecord record = tip.record();
    return at(RecordCursor.of(record).end().atMove(record.game().refereedMoves().size()));
  }

  /** Goes to the end of a line, and adds those of its moves that the tree lacks. */
  Study along(List<Move> line) {
    int shared = sharedMoves(moves(), line);
    Study study = at(tip.atMove(shared));
    for (Move move : line.subList(shared, line.size())) {
      study = study.after(Edit.Kind.MOVE, move.toString());
    }
    return study;
  }

  /** Tells whether the tree has a line. */
  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  boolean has(List<Move> line) {
    return along(line).tip.record() == tip.record();
  }

  Study withComment(int moves, String text) {
    Study edited = at(tip.atMove(moves)).after(Edit.Kind.COMMENT, text);
    return edited.at(RecordCursor.of(edited.tip.record(), tip.path()));
  }

  /** Makes an edit at the tip, and goes to the node that it leaves behind. */
  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  Study after(Edit.Kind kind, String text) {
    RecordCursor next =
        switch (kind) {
          case MOVE -> tip.play(Notation.parseMoves(text).get(0));
          case COMMENT -> tip.edit(node -> node.withComment(text));
          case DELETE -> settled(tip.delete());
          case RESTORE -> lastDeletion().map(this::restored).orElse(tip);
          case PROMOTE -> settled(tip.promote());
          case RULE -> RecordCursor.of(tip.record().withRules(Rules.parse(text)));
        };
    if (next.record() == tip.record()) {
      return at(next);
    }
    List<Deletion> restorable =
        switch (kind) {
          case DELETE ->
              Stream.concat(Stream.of(new Deletion(tip, next.record())), deletions.stream())
                  .toList();
          case RESTORE -> deletions.subList(1, deletions.size());
          // The way to them may not be allowed any more.
          case RULE -> List.of();
          default -> deletions;
        };
    return new Study(
        next,
        kind == Edit.Kind.RULE ? next.record() : source,
        journal == null ? null : journal.plus(Edit.at(tip, kind, text)),
        restorable);
  }

  private RecordCursor restored(Deletion deletion) {
    RecordCursor again = deletion.restoredTo(tip.record(), source != null);
    return deletion.isLatestEditOf(tip.record()) ? again : settled(again);
  }

  /** A game that was started here has the result of its main line, so another line has its own. */
  private RecordCursor settled(RecordCursor edited) {
    GameRecord record = edited.record();
    if (source != null
        || record.game().refereedMoves().equals(tip.record().game().refereedMoves())) {
      return edited;
    }
    GameRecord.Builder open = record.toBuilder().result(null);
    open.result(open.build().game().outcome().map(RecordedResult::of).orElse(null));
    return RecordCursor.of(open.build(), edited.path());
  }

  /** Does a stored edit again. A line that the tree lacks is added, unless it is to be deleted. */
  @SuppressWarnings("ReferenceEquality") // equals would walk the whole tree.
  Study repeating(Edit edit) {
    Study there = find(edit.path(), edit.line());
    return edit.kind() == Edit.Kind.DELETE && there.tip.record() != tip.record()
        ? this
        : there.after(edit.kind(), edit.text());
  }

  /** Goes along a path or, if that does not spell the line in this tree, along the line. */
  Study find(List<Integer> path, List<Move> line) {
    try {
      Study there = at(RecordCursor.of(tip.record(), path));
      return there.moves().equals(line) ? there : along(line);
    } catch (IllegalArgumentException noSuchPath) {
      return along(line);
    }
  }

  /** Follows a live game. One that was started here is the main line until it has a result. */
  Study following(LiveGame live) {
    Study moved = along(live.game().refereedMoves());
    if (source != null || tip.record().result().isPresent()) {
      return moved;
    }
    RecordCursor main = moved.tip.promote();
    List<MoveNode> played = live.toRecord("", "").root().mainLine();
    // An opening's decision is noted on the move before it.
    for (int number = Math.max(0, played.size() - 2); number < played.size(); number++) {
      MoveNode notes = played.get(number);
      main =
          RecordCursor.of(
              main.atMove(number).edit(node -> noted(node, notes)).record(), main.path());
    }
    if (live.isOver() && !main.branches().isEmpty()) {
      // What was taken back before the end stays, as a variation.
      main = main.edit(node -> MoveNode.chain(List.of(node, MoveNode.empty())));
    }
    GameRecord record = main.record().toBuilder().result(live.result().orElse(null)).build();
    return at(RecordCursor.of(record, main.path()));
  }

  private static MoveNode noted(MoveNode own, MoveNode played) {
    MoveNode node = own.time().or(played::time).map(own::withTime).orElse(own);
    for (Map.Entry<String, List<String>> property : played.properties().entrySet()) {
      node = node.withProperty(property.getKey(), property.getValue().toArray(String[]::new));
    }
    return node;
  }

  /** Returns how many moves two lines share from their start. */
  public static int sharedMoves(List<Move> one, List<Move> other) {
    int differ = Arrays.mismatch(one.toArray(), other.toArray());
    return differ < 0 ? one.size() : differ;
  }
}
