package dev.gomoku.arena;

import dev.gomoku.ai.Score;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.storage.GameEntry;
import dev.gomoku.arena.storage.StoredScores;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordedResult;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One finished game of a match. Immutable. */
public final class PlayedGame {
  /** By this property a review knows to spare the opening's stones. */
  private static final String PROTOCOL = "XP";

  private final GameEntry entry;
  private final Plan plan;

  PlayedGame(GameEntry entry, Plan plan) {
    this.entry = entry;
    this.plan = plan;
  }

  /** Returns the game's place in the match, from 0. Games 2k and 2k + 1 are a pair. */
  public long index() {
    return entry.index();
  }

  /** Returns the name of the entrant that held a side at the end. */
  public String player(Side side) {
    return entry.player(side).name();
  }

  /** Returns the side that won; nothing for a draw. */
  public Optional<Side> winner() {
    return Optional.ofNullable(entry.winner());
  }

  /** Returns why the game ended. */
  public Ending ending() {
    return entry.ending();
  }

  /** Returns what the loser did, if the game was forfeited. */
  public Optional<String> detail() {
    return Optional.ofNullable(entry.detail());
  }

  /**
   * Replays the game, its opening included. A move that forfeited it is left out.
   *
   * @throws MatchException if the stored moves have been damaged
   */
  public Game game() {
    try {
      return Notation.parseGame(
          entry.moves(), Rules.parse(plan.rule()), BoardSize.parse(plan.size()));
    } catch (IllegalArgumentException e) {
      throw new MatchException("game " + index() + " is damaged: " + e.getMessage(), e);
    }
  }

  /**
   * Returns the game with its players and result, to be written as SGF or another format.
   *
   * @throws MatchException if the stored moves have been damaged
   */
  public GameRecord toRecord() {
    RecordedResult.Reason reason =
        switch (ending()) {
          case RUN -> RecordedResult.Reason.RUN;
          case FULL_BOARD -> RecordedResult.Reason.FULL_BOARD;
          case TWO_PASSES -> RecordedResult.Reason.TWO_PASSES;
          case FOUL -> RecordedResult.Reason.FOUL;
          case TIMEOUT, HANG -> RecordedResult.Reason.TIMEOUT;
          case ILLEGAL_MOVE, EXCEPTION, CRASH, FLOOD, BAD_REPLY, DISQUALIFIED ->
              RecordedResult.Reason.FORFEIT;
        };
    RecordedResult result =
        winner()
            .map(side -> RecordedResult.win(side, reason))
            .orElseGet(() -> RecordedResult.draw(reason));
    GameRecord moves = GameRecord.of(game());
    String protocol = plan.protocol();
    return moves.toBuilder()
        .tree(protocol == null ? moves.root() : moves.root().withProperty(PROTOCOL, protocol))
        .player(Side.BLACK, player(Side.BLACK))
        .player(Side.WHITE, player(Side.WHITE))
        .event("Game " + index())
        .result(result.withDetail(detail().map(text -> ending() + ": " + text).orElse("")))
        .build();
  }

  /**
   * Returns, for each move of the {@link #game}, the score that its player {@linkplain
   * dev.gomoku.ai.SearchContext#report reported} last, from that player's side. The opening's moves
   * have none, and nor have the games that release 0.1.0 stored.
   *
   * @throws MatchException if the stored moves have been damaged
   */
  public List<Optional<Score>> scores() {
    Game game = game();
    List<@Nullable Integer> stored = entry.scores() == null ? List.of() : entry.scores();
    List<Optional<Score>> scores = new ArrayList<>();
    Side mover = game.atPly(0).toMove();
    for (int at = -openingPlies(); scores.size() < game.ply(); at++) {
      Integer number = at >= 0 && at < stored.size() ? stored.get(at) : null;
      scores.add(Optional.ofNullable(number == null ? null : StoredScores.toScore(number, mover)));
      mover = mover.opponent();
    }
    return List.copyOf(scores);
  }

  /** Returns how many of the moves came from the book or the opening protocol. */
  public int openingPlies() {
    return entry.openingPlies();
  }

  /** Returns the time that a side took for all its moves. */
  public Duration time(Side side) {
    long micros = entry.player(side).micros().stream().mapToLong(Long::longValue).sum();
    return Duration.of(micros, ChronoUnit.MICROS);
  }

  /** Returns text such as "game 7: mine (Black) beat threat (run)". */
  @Override
  public String toString() {
    String result =
        winner()
            .map(side -> player(side) + " (" + side + ") beat " + player(side.opponent()))
            .orElse(player(Side.BLACK) + " drew with " + player(Side.WHITE));
    return "game %d: %s (%s%s)"
        .formatted(index(), result, ending(), detail().map(text -> ": " + text).orElse(""));
  }
}
