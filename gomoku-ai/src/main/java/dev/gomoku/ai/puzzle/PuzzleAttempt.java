package dev.gomoku.ai.puzzle;

import static com.google.common.base.Preconditions.checkState;

import dev.gomoku.ai.words.AiWords;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Side;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A player's way through a {@link Puzzle}. Immutable: to let the player try a move again, keep the
 * attempt from before it.
 *
 * <p>The first move must be the solution's. After it, any move that still wins in time is right.
 * The answers depend on no clock, so the same moves get the same answers on every machine.
 */
public final class PuzzleAttempt {
  /** How the attempt stands. All but the first end it. */
  public enum Status {
    /** The player is to move, and every move so far was right. */
    PLAYING,
    /** The player has made five, or found the defence. */
    SOLVED,
    /** The {@link #reply} leaves no win in time or, in a defence, starts the opponent's win. */
    WRONG,
    /** The move is known to win, but the {@link #reply} makes that take too many moves. */
    TOO_SLOW;

    /** Returns a name such as {@code too-slow}. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Puzzle puzzle;
  private final Game game;
  private final Status status;

  private PuzzleAttempt(Puzzle puzzle, Game game, Status status) {
    this.puzzle = puzzle;
    this.game = game;
    this.status = status;
  }

  static PuzzleAttempt of(Puzzle puzzle) {
    PuzzleJudge.prepare(puzzle);
    return new PuzzleAttempt(puzzle, Game.from(puzzle.position()), Status.PLAYING);
  }

  /**
   * Returns the attempt after the player's move and the reply to it.
   *
   * @throws IllegalMoveException if the rules refuse the move, which is then no mistake
   * @throws IllegalStateException if the attempt is over, or the puzzle has a {@linkplain
   *     Puzzle#findFlaw flaw} that leaves the move without an answer. The built-in puzzles and
   *     those of a {@link PuzzleFinder} have none.
   */
  public PuzzleAttempt play(Cell move) {
    checkState(!isOver(), "the attempt is over: %s", status.id());
    Game moved = game.play(move);
    PuzzleJudge.Ruling ruling;
    try {
      ruling = PuzzleJudge.answer(puzzle, position(), move, movesLeft());
    } catch (UnsoundPuzzleException e) {
      throw new IllegalStateException(
          "puzzle " + puzzle.id() + " has a flaw, and no answer to " + move + ": " + e.getMessage(),
          e);
    }
    Cell reply = ruling.reply();
    return new PuzzleAttempt(puzzle, reply == null ? moved : moved.play(reply), ruling.status());
  }

  /** Returns the puzzle. */
  public Puzzle puzzle() {
    return puzzle;
  }

  /** Returns the game from the puzzle's position, with the player's moves and the replies. */
  public Game game() {
    return game;
  }

  /** Returns the position after the latest move and its reply. */
  public Position position() {
    return game.position();
  }

  /** Returns how the attempt stands. */
  public Status status() {
    return status;
  }

  /** Tells whether the puzzle is solved or failed. */
  public boolean isOver() {
    return status != Status.PLAYING;
  }

  /**
   * Returns the answer to the latest move: the toughest defence, or the refutation. There is none
   * before the first move, and none once the puzzle is solved.
   */
  public Optional<Cell> reply() {
    return status == Status.SOLVED ? Optional.empty() : game.lastMove().map(Cell.class::cast);
  }

  /** Returns how many of the player's moves the puzzle still allows, the five included. */
  public int movesLeft() {
    return (puzzle.goal() == Puzzle.Goal.WIN ? puzzle.moves() : 1) - (game.ply() + 1) / 2;
  }

  /** Returns the answer to the latest move for a player, or the task before the first. */
  public String describe(Locale locale) {
    if (game.ply() == 0) {
      return puzzle.describe(locale);
    }
    boolean isLost = puzzle.goal() == Puzzle.Goal.DEFEND || game.isOver();
    String key =
        switch (status) {
          case PLAYING -> "puzzle.right";
          case SOLVED -> "puzzle.solved";
          case WRONG -> isLost ? "puzzle.lost" : "puzzle.wrong";
          case TOO_SLOW -> "puzzle.too-slow";
        };
    Side opponent = puzzle.position().toMove().opponent();
    int moves = isOver() ? puzzle.moves() : movesLeft();
    return AiWords.in(locale)
        .say(key, "side", opponent, "reply", game.lastMove().get(), "moves", moves);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PuzzleAttempt attempt
        && puzzle.equals(attempt.puzzle)
        && game.equals(attempt.game);
  }

  @Override
  public int hashCode() {
    return Objects.hash(puzzle, game);
  }

  /** Returns the status and the moves. */
  @Override
  public String toString() {
    return status.id() + (game.ply() == 0 ? "" : ": " + Notation.formatMoves(game.moves()));
  }
}
