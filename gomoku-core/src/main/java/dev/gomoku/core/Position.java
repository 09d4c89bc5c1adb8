package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A board, its rules and the side to move. It has no history; {@link Game} adds that. */
public final class Position {
  private final Board board;
  private final Rules rules;
  private final Side toMove;
  private final @Nullable Outcome outcome;

  private Position(Board board, Rules rules, Side toMove, @Nullable Side winner) {
    this.board = board;
    this.rules = Objects.requireNonNull(rules, "rules");
    this.toMove = Objects.requireNonNull(toMove, "toMove");
    if (winner != null) {
      this.outcome = Outcome.win(winner, Outcome.Reason.RUN, rules.winningCells(board, winner));
    } else {
      this.outcome = board.isFull() ? Outcome.draw(Outcome.Reason.FULL_BOARD) : null;
    }
  }

  /** Returns the empty 15 x 15 board with Black to move. */
  public static Position start(Rules rules) {
    return start(rules, BoardSize.DEFAULT);
  }

  /** Returns an empty board with Black to move. */
  public static Position start(Rules rules, BoardSize size) {
    return new Position(Board.empty(size), rules, Side.BLACK, null);
  }

  /**
   * Sets up a position. The numbers of stones need not balance, and one side may have won already.
   *
   * @throws IllegalArgumentException if both sides have a winning run
   */
  public static Position of(Rules rules, Board board, Side toMove) {
    boolean blackWon = rules.hasWon(board, Side.BLACK);
    boolean whiteWon = rules.hasWon(board, Side.WHITE);
    if (blackWon && whiteWon) {
      throw new IllegalArgumentException("both Black and White have a winning run");
    }
    return new Position(board, rules, toMove, blackWon ? Side.BLACK : whiteWon ? Side.WHITE : null);
  }

  /** Returns the stones. */
  public Board board() {
    return board;
  }

  /** Returns the board's dimensions. */
  public BoardSize size() {
    return board.size();
  }

  /** Returns the rules. */
  public Rules rules() {
    return rules;
  }

  /** Returns the side to move, or the side that would be if the game were not over. */
  public Side toMove() {
    return toMove;
  }

  /** Returns the end that the board shows, if any: a winning run, or a draw on a full board. */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** Tells whether there is an {@link #outcome}. */
  public boolean isOver() {
    return outcome != null;
  }

  /** Returns why the side to move may not play a move; nothing if it may. */
  public Optional<Refusal> refusal(Move move) {
    Objects.requireNonNull(move, "move");
    if (isOver()) {
      return Optional.of(Refusal.GAME_OVER);
    }
    if (!(move instanceof Cell cell)) {
      boolean early = board.stoneCount() < rules.stonesBeforePass();
      return early ? Optional.of(Refusal.EARLY_PASS) : Optional.empty();
    }
    if (!size().contains(cell)) {
      return Optional.of(Refusal.OFF_BOARD);
    }
    if (!board.isEmpty(cell)) {
      return Optional.of(Refusal.OCCUPIED);
    }
    return rules.foulAt(board, cell, toMove).map(Refusal::of);
  }

  /** As {@link #refusal(Move)}, for a point that may be anywhere off the board too. */
  public Optional<Refusal> refusal(int x, int y) {
    return size().contains(x, y)
        ? refusal(Cell.of(x, y))
        : Optional.of(isOver() ? Refusal.GAME_OVER : Refusal.OFF_BOARD);
  }

  /** Tells whether a move is one of the {@link #legalMoves}. */
  public boolean isLegal(Move move) {
    return !refusal(move).isPresent();
  }

  /**
   * Returns the cells that the side to move may play, in sorted order. There are none once the game
   * is over, and none if only forbidden points are left, when the side has to pass.
   */
  public List<Cell> legalCells() {
    if (isOver()) {
      return ImmutableList.of();
    }
    if (rules.forbidden(toMove).isEmpty()) {
      return board.emptyCells();
    }
    return board.emptyCells().stream()
        .filter(this::isLegal)
        .collect(ImmutableList.toImmutableList());
  }

  /** Returns the {@link #legalCells}, and then the pass where it is allowed. */
  public List<Move> legalMoves() {
    ImmutableList.Builder<Move> moves = ImmutableList.<Move>builder().addAll(legalCells());
    return (isLegal(Pass.PASS) ? moves.add(Pass.PASS) : moves).build();
  }

  /** Returns the side to move's forbidden points, in sorted order; none once the game is over. */
  public Map<Cell, Foul> forbiddenCells() {
    ImmutableMap.Builder<Cell, Foul> fouls = ImmutableMap.builder();
    if (!isOver()) {
      for (Cell cell : board.emptyCells()) {
        rules.foulAt(board, cell, toMove).ifPresent(foul -> fouls.put(cell, foul));
      }
    }
    return fouls.buildOrThrow();
  }

  /**
   * Returns the position after a move.
   *
   * @throws IllegalMoveException if the move has a {@link #refusal}
   */
  public Position play(Move move) {
    Optional<Refusal> refusal = refusal(move);
    if (refusal.isPresent()) {
      throw new IllegalMoveException(move, refusal.get());
    }
    return afterLegal(move);
  }

  Position afterLegal(Move move) {
    if (!(move instanceof Cell cell)) {
      return new Position(board, rules, toMove.opponent(), null);
    }
    Side winner = rules.winsAt(board, cell, toMove) ? toMove : null;
    return new Position(board.with(cell, toMove), rules, toMove.opponent(), winner);
  }

  /**
   * Returns this position rotated or reflected.
   *
   * @throws IllegalArgumentException if the symmetry is not one of {@link Symmetry#of} this size
   */
  public Position transform(Symmetry symmetry) {
    return of(rules, board.transform(symmetry), toMove);
  }

  /** Returns the one position that stands for this one and all its rotations and reflections. */
  public Position canonical() {
    return transform(board.canonicalSymmetry());
  }

  /** Returns a 64-bit hash of the board, the rules and the side to move, the same in every run. */
  public long hash() {
    return board.hash() ^ Hashes.ofTurn(rules, toMove);
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonForms.of(this);
  }

  @JsonCreator
  private static Position fromJson(JsonInput json) {
    return JsonForms.position(json.versioned());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && toMove == position.toMove
        && rules.equals(position.rules)
        && board.equals(position.board);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash());
  }

  /** Returns a diagram and a line that says who is to move or how the game ended. */
  @Override
  public String toString() {
    return Diagram.of(this) + rules + ", " + (outcome == null ? toMove + " to move" : outcome);
  }
}
