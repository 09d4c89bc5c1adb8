package dev.gomoku.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.support.EndingWords;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A first position and the moves played from it. Each call returns a new game that shares its past
 * with the old one, so keeping every earlier game is cheap.
 *
 * <pre>{@code
 * Game game = Game.start(Rules.renju()).play("h8").play("i9");
 * game.outcome().ifPresent(System.out::println);
 * }</pre>
 */
public final class Game {
  private record Step(Game before, Move move) {}

  static {
    JsonTree.define(Game.class, Game::toJson, Game::fromJson);
  }

  private final @Nullable Step lastStep;
  private final Position position;
  private final int ply;
  // An end that the players or a referee declared, which no move shows.
  private final @Nullable Outcome declared;

  private Game(@Nullable Step lastStep, Position position, @Nullable Outcome declared) {
    this.lastStep = lastStep;
    this.position = position;
    this.ply = lastStep == null ? 0 : lastStep.before().ply + 1;
    this.declared = declared;
  }

  /** Starts a game on the empty 15 x 15 board. */
  public static Game start(Rules rules) {
    return from(Position.start(rules));
  }

  /** Starts a game on an empty board. */
  public static Game start(Rules rules, BoardSize size) {
    return from(Position.start(rules, size));
  }

  /** Starts a game from a set-up position. */
  public static Game from(Position first) {
    return new Game(null, Objects.requireNonNull(first, "first"), null);
  }

  /** Returns the current position. */
  public Position position() {
    return position;
  }

  /** Returns the current stones. */
  public Board board() {
    return position.board();
  }

  /** Returns the board's dimensions. */
  public BoardSize size() {
    return position.size();
  }

  /** Returns the rules. */
  public Rules rules() {
    return position.rules();
  }

  /** Returns the side to move, or the side that would be if the game were not over. */
  public Side toMove() {
    return position.toMove();
  }

  /** Returns the number of moves played, passes included. */
  public int ply() {
    return ply;
  }

  /** Returns the moves played, in order. */
  public List<Move> moves() {
    ImmutableList.Builder<Move> backwards = ImmutableList.builderWithExpectedSize(ply);
    for (Step step = lastStep; step != null; step = step.before().lastStep) {
      backwards.add(step.move());
    }
    return backwards.build().reverse();
  }

  /**
   * Returns the moves as a referee writes them down: the {@link #moves}, and then the forbidden
   * point if a {@link #foul} ended the game. {@link #playRefereed} takes them all.
   */
  public List<Move> refereedMoves() {
    return declared == null
        ? moves()
        : ImmutableList.<Move>builder().addAll(moves()).addAll(declared.cells()).build();
  }

  /** Returns the kind of foul that ended the game, if one did. The outcome names its cell. */
  public Optional<Foul> foul() {
    return declared == null || declared.reason() != Outcome.Reason.FOUL
        ? Optional.empty()
        : position.refusal(declared.cells().get(0)).flatMap(Refusal::foul);
  }

  /**
   * Returns what {@link Outcome#describe} says, once the game is over. Unlike the outcome alone, it
   * tells which foul it was.
   */
  public Optional<String> describeOutcome(Locale locale) {
    return outcome()
        .map(
            end ->
                foul()
                    .map(foul -> EndingWords.of(end.winner(), foul.id(), end.cells(), locale))
                    .orElseGet(() -> end.describe(locale)));
  }

  /** Returns the latest move, if one has been played. */
  public Optional<Move> lastMove() {
    return lastStep == null ? Optional.empty() : Optional.of(lastStep.move());
  }

  /** Returns how the game ended, if it has. */
  public Optional<Outcome> outcome() {
    if (declared != null) {
      return Optional.of(declared);
    }
    if (lastStep != null && endsWithPass() && lastStep.before().endsWithPass()) {
      return Optional.of(Outcome.draw(Outcome.Reason.TWO_PASSES));
    }
    return position.outcome();
  }

  private boolean endsWithPass() {
    return lastStep != null && lastStep.move() instanceof Pass;
  }

  /** Tells whether there is an {@link #outcome}. */
  public boolean isOver() {
    return outcome().isPresent();
  }

  /** Returns why a move may not be played now; nothing if it may. */
  public Optional<Refusal> refusal(Move move) {
    return isOver() ? Optional.of(Refusal.GAME_OVER) : position.refusal(move);
  }

  /** As {@link #refusal(Move)}, for a point that may be anywhere off the board too. */
  public Optional<Refusal> refusal(int x, int y) {
    return isOver() ? Optional.of(Refusal.GAME_OVER) : position.refusal(x, y);
  }

  /**
   * Returns the game after a move.
   *
   * @throws IllegalMoveException if the move has a {@link #refusal}
   */
  public Game play(Move move) {
    Optional<Refusal> refusal = refusal(move);
    if (refusal.isPresent()) {
      throw new IllegalMoveException(move, refusal.get(), ply + 1);
    }
    return new Game(new Step(this, move), position.afterLegal(move), null);
  }

  /**
   * Returns the game after a move or a list of them, such as {@code h8} or {@code h8 i9 j10}.
   *
   * @throws NotationException if the text is not a move list
   * @throws IllegalMoveException if a move has a {@link #refusal}
   */
  public Game play(String moves) {
    return playAll(Notation.parseMoves(moves));
  }

  /**
   * Returns the game after several moves.
   *
   * @throws IllegalMoveException if a move has a {@link #refusal}
   */
  public Game playAll(Iterable<? extends Move> moves) {
    Game game = this;
    for (Move move : moves) {
      game = game.play(move);
    }
    return game;
  }

  /**
   * Plays a move as a referee does: a forbidden point loses the game. Its stone is not placed, and
   * the outcome names its cell.
   *
   * @throws IllegalMoveException if the move is refused for any other reason
   */
  public Game playRefereed(Move move) {
    if (move instanceof Cell cell && refusal(move).flatMap(Refusal::foul).isPresent()) {
      return declare(Outcome.win(toMove().opponent(), Outcome.Reason.FOUL, ImmutableList.of(cell)));
    }
    return play(move);
  }

  /**
   * Returns the game after a pass. Two in a row are a draw.
   *
   * @throws IllegalMoveException if the pass has a {@link #refusal}
   */
  public Game pass() {
    return play(Pass.PASS);
  }

  /**
   * Returns the game that {@code loser} has resigned, on either side's turn.
   *
   * @throws IllegalStateException if the game is over
   */
  public Game resign(Side loser) {
    return lostBy(loser, Outcome.Reason.RESIGNATION);
  }

  /**
   * Returns the game that {@code loser} has lost on time.
   *
   * @throws IllegalStateException if the game is over
   */
  public Game loseOnTime(Side loser) {
    return lostBy(loser, Outcome.Reason.TIMEOUT);
  }

  /**
   * Returns the game that {@code loser} has lost by a referee's decision.
   *
   * @throws IllegalStateException if the game is over
   */
  public Game forfeit(Side loser) {
    return lostBy(loser, Outcome.Reason.FORFEIT);
  }

  private Game lostBy(Side loser, Outcome.Reason reason) {
    return declare(Outcome.win(loser.opponent(), reason, ImmutableList.of()));
  }

  /**
   * Returns the game drawn by agreement.
   *
   * @throws IllegalStateException if the game is over
   */
  public Game agreeDraw() {
    return declare(Outcome.draw(Outcome.Reason.AGREEMENT));
  }

  private Game declare(Outcome outcome) {
    if (isOver()) {
      throw new IllegalStateException("the game is over");
    }
    return new Game(lastStep, position, outcome);
  }

  /** Tells whether there is anything to {@link #undo}. */
  public boolean canUndo() {
    return declared != null || lastStep != null;
  }

  /**
   * Takes back the last thing that happened: a move, or an end such as a resignation or a foul.
   *
   * @throws IllegalStateException if nothing has happened
   */
  public Game undo() {
    if (declared != null) {
      return new Game(lastStep, position, null);
    }
    if (lastStep == null) {
      throw new IllegalStateException("there is no move to undo");
    }
    return lastStep.before();
  }

  /**
   * Returns the game as it was just after {@code moves} moves; 0 gives the first position.
   *
   * @throws IllegalArgumentException if {@code moves} is not from 0 to {@link #ply}
   */
  public Game atPly(int moves) {
    if (moves < 0 || moves > ply) {
      throw new IllegalArgumentException("the game has plies 0 to " + ply + ", not " + moves);
    }
    Game game = this;
    while (game.declared != null || game.ply > moves) {
      game = game.undo();
    }
    return game;
  }

  /**
   * Returns this game, with all its moves, rotated or reflected.
   *
   * @throws IllegalArgumentException if the symmetry is not one of {@link Symmetry#of} this size
   */
  public Game transform(Symmetry symmetry) {
    BoardSize size = position.size();
    Game image = from(atPly(0).position.transform(symmetry));
    for (Move move : moves()) {
      image = image.play(move instanceof Cell cell ? symmetry.apply(cell, size) : move);
    }
    if (declared == null) {
      return image;
    }
    return declared.reason() == Outcome.Reason.FOUL
        ? image.playRefereed(symmetry.apply(declared.cells().get(0), size))
        : image.declare(declared);
  }

  @JsonValue
  private JsonFields toJson() {
    return JsonForms.of(this);
  }

  @JsonCreator
  private static Game fromJson(JsonInput json) {
    return JsonForms.game(json.versioned());
  }

  /** Games are equal if their first positions, their moves and their outcomes are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Game game
        && position.equals(game.position)
        && Objects.equals(declared, game.declared)
        && moves().equals(game.moves());
  }

  @Override
  public int hashCode() {
    return 31 * position.hashCode() + ply;
  }

  /** Returns the text that {@link Notation#parseGame} reads: any set-up, then the moves. */
  @Override
  public String toString() {
    return Notation.formatGame(this);
  }
}
