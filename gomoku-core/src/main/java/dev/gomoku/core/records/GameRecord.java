package dev.gomoku.core.records;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.common.OpeningStones;
import dev.gomoku.core.records.replay.MainLineReplay;
import dev.gomoku.core.records.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A stored game: who played, under which rules, the moves with their notes and variations, and the
 * result as recorded. {@link Records} reads and writes records.
 *
 * <pre>{@code
 * GameRecord record = GameRecord.of(game).toBuilder()
 *     .player(Side.BLACK, "Ada")
 *     .edit(3, node -> node.withComment("Too slow."))
 *     .build();
 * }</pre>
 *
 * <p>A record may hold moves that cannot be played. Its {@link #game} then stops before the first
 * of them, and a warning names it. Variations are not checked. Records are immutable and
 * thread-safe.
 */
public final class GameRecord {
  private final Position start;
  private final MoveNode root;
  private final String black;
  private final String white;
  private final String event;
  private final String date;
  private final @Nullable RecordedResult result;
  private final Origin origin;
  private final Game game;
  private final List<Notice> notices;

  private GameRecord(Builder builder, Origin origin, List<Notice> fromReading) {
    this.start = builder.start;
    this.result = builder.result;
    this.root =
        result == null || !builder.root.properties().containsKey("RE")
            ? builder.root
            : builder.root.withProperty("RE");
    this.black = builder.black;
    this.white = builder.white;
    this.event = builder.event;
    this.date = builder.date;
    this.origin = origin;
    MainLineReplay replay = new MainLineReplay(start, root, result);
    this.game = replay.game();
    this.notices =
        ImmutableList.<Notice>builder()
            .addAll(fromReading)
            .addAll(
                Lists.transform(
                    replay.warnings(),
                    warning -> new Notice(warning.kind(), origin, warning.message())))
            .build();
  }

  /** Returns the record of a game, whose {@link #game} equals it, however it ended. */
  public static GameRecord of(Game game) {
    return builder(game.atPly(0).position())
        .moves(game.refereedMoves())
        .result(game.outcome().map(RecordedResult::of).orElse(null))
        .build();
  }

  /** Starts a record from a first position, which gives the rules, the size and any set-up. */
  public static Builder builder(Position start) {
    return new Builder(start);
  }

  /** Returns a builder that holds everything in this record but its notices. */
  public Builder toBuilder() {
    return toBuilder(start);
  }

  /**
   * Returns this record under other rules, without the notices from reading.
   *
   * @throws IllegalArgumentException if its set-up is no position under those rules
   */
  public GameRecord withRules(Rules rules) {
    return toBuilder(Position.of(rules, start.board(), start.toMove())).build();
  }

  private Builder toBuilder(Position first) {
    return builder(first)
        .tree(root)
        .player(Side.BLACK, black)
        .player(Side.WHITE, white)
        .event(event)
        .date(date)
        .result(result);
  }

  /**
   * Returns the main line, up to its first move that cannot be played. A recorded resignation, loss
   * on time, forfeit or agreed draw ends the game. A last move on a forbidden point loses it, as in
   * {@link Game#playRefereed}, unless the record names another winner or a draw.
   */
  public Game game() {
    return game;
  }

  /** Returns the position before the first move. */
  public Position start() {
    return start;
  }

  /** Returns the rules. */
  public Rules rules() {
    return start.rules();
  }

  /** Returns the board's dimensions. */
  public BoardSize size() {
    return start.size();
  }

  /** Returns the tree. Its root has no move, and holds the notes on the game as a whole. */
  public MoveNode root() {
    return root;
  }

  /** Returns the nodes of the main line that have a move, legal or not: index 0 is move 1. */
  public List<MoveNode> moveNodes() {
    return root.mainLine().stream()
        .filter(node -> node.move().isPresent())
        .collect(ImmutableList.toImmutableList());
  }

  /**
   * Returns how many of the first moves belong to an opening protocol; 0 if the record tells of
   * none.
   */
  public int openingStones() {
    List<MoveNode> nodes = moveNodes();
    List<String> decisions =
        nodes.size() < 3
            ? ImmutableList.of()
            : nodes.get(2).properties().getOrDefault(OpeningStones.DECISIONS, ImmutableList.of());
    return Math.min(nodes.size(), OpeningStones.count(root().properties(), decisions));
  }

  /** Tells whether this is a library or a puzzle: it has no result, and its main line branches. */
  public boolean isLibrary() {
    return result == null && root.mainLine().stream().anyMatch(node -> node.children().size() > 1);
  }

  /** Returns who played a colour, if that is known. */
  public Optional<String> player(Side side) {
    return known(Objects.requireNonNull(side, "side") == Side.BLACK ? black : white);
  }

  /** Returns the tournament or occasion, if that is known. */
  public Optional<String> event() {
    return known(event);
  }

  /** Returns the date as text, in whatever form the file had, if that is known. */
  public Optional<String> date() {
    return known(date);
  }

  /** Returns the result that the record claims. What the board shows is in {@link #game}. */
  public Optional<RecordedResult> result() {
    return Optional.ofNullable(result);
  }

  /** Returns where the record was read, which is blank for one that was built. */
  public Origin origin() {
    return origin;
  }

  /** Returns what is wrong with the record, or was wrong with its file. */
  public List<Notice> warnings() {
    return notices(false);
  }

  /** Returns what the file did not say and the reader supplied. */
  public List<Notice> assumptions() {
    return notices(true);
  }

  private List<Notice> notices(boolean assumptions) {
    return notices.stream()
        .filter(notice -> notice.kind().isAssumption() == assumptions)
        .collect(ImmutableList.toImmutableList());
  }

  private static Optional<String> known(String text) {
    return Optional.ofNullable(Strings.emptyToNull(text));
  }

  private List<Object> content() {
    return ImmutableList.of(start, black, white, event, date, result(), root);
  }

  @JsonValue
  private String toJson() {
    return Records.toSgf(this);
  }

  @JsonCreator
  private static GameRecord fromJson(String sgf) throws RecordException {
    return Records.parse(sgf);
  }

  /** Records are equal if their contents are. The origin and the notices do not count. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord record && content().equals(record.content());
  }

  @Override
  public int hashCode() {
    return content().hashCode();
  }

  /** Returns a summary: the players, the rules, the first moves and the result. */
  @Override
  public String toString() {
    return player(Side.BLACK).orElse("?")
        + " - "
        + player(Side.WHITE).orElse("?")
        + ", "
        + rules()
        + " "
        + size()
        + ": "
        + root
        + (result == null ? "" : ", " + result);
  }

  /** Collects a record. An empty text means "not known". Not safe to share between threads. */
  public static final class Builder {
    private final Position start;
    private MoveNode root = MoveNode.empty();
    private String black = "";
    private String white = "";
    private String event = "";
    private String date = "";
    private @Nullable RecordedResult result;

    private Builder(Position start) {
      this.start = Objects.requireNonNull(start, "start");
    }

    /** Sets who played a colour. */
    public Builder player(Side side, String name) {
      if (Objects.requireNonNull(side, "side") == Side.BLACK) {
        black = TypedText.unixLines(name);
      } else {
        white = TypedText.unixLines(name);
      }
      return this;
    }

    /** Sets the tournament or occasion. */
    public Builder event(String event) {
      this.event = TypedText.unixLines(event);
      return this;
    }

    /** Sets the date, which other programs read best as {@code 2024-05-31}. */
    public Builder date(String date) {
      this.date = TypedText.unixLines(date);
      return this;
    }

    /** Sets the result, or removes it. */
    public Builder result(@Nullable RecordedResult result) {
      this.result = result;
      return this;
    }

    /** Replaces all the moves with one line, and keeps the notes on the root. */
    public Builder moves(List<? extends Move> moves) {
      root =
          root.withChildren(
              moves.isEmpty() ? ImmutableList.of() : ImmutableList.of(MoveNode.line(moves)));
      return this;
    }

    /** Replaces the tree. A node that has a move is put under an empty root. */
    public Builder tree(MoveNode tree) {
      root = tree.move().isPresent() ? MoveNode.empty().plusChild(tree) : tree;
      return this;
    }

    /**
     * Replaces the main line's node of move {@code ply}, or the root for 0. To offer another move
     * than move 5, add a child at ply 4.
     *
     * @throws IllegalArgumentException if the main line has no such ply
     */
    public Builder edit(int ply, UnaryOperator<MoveNode> change) {
      List<MoveNode> above = new ArrayList<>();
      int moves = 0;
      for (MoveNode node : root.mainLine()) {
        moves += node.move().isPresent() ? 1 : 0;
        if (moves == ply) {
          above.add(change.apply(node));
          return tree(MoveNode.chain(above));
        }
        above.add(node.withChildren(Iterables.skip(node.children(), 1)));
      }
      throw new IllegalArgumentException("the main line has plies 0 to " + moves + ", not " + ply);
    }

    /** Returns the record. */
    public GameRecord build() {
      return build(Origin.NOWHERE, ImmutableList.of());
    }

    GameRecord build(Origin origin, List<Notice> fromReading) {
      return new GameRecord(this, origin, fromReading);
    }
  }
}
