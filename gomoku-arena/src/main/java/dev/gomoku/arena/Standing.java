package dev.gomoku.arena;

import dev.gomoku.ai.Limits;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.stats.Elo;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one entrant did in a match. Immutable. */
public final class Standing {
  private final Plan.EntrantPlan entrant;
  private final Points points;
  private final @Nullable Elo rating;
  private final MoveStats moves;
  private final List<Forfeits> forfeits;
  private final List<String> warnings;

  Standing(
      Plan.EntrantPlan entrant,
      Points points,
      @Nullable Elo rating,
      MoveStats moves,
      List<Forfeits> forfeits,
      List<String> warnings) {
    this.entrant = entrant;
    this.points = points;
    this.rating = rating;
    this.moves = moves;
    this.forfeits = forfeits;
    this.warnings = warnings;
  }

  /** Returns the entrant's name, which no other entrant of the match has. */
  public String name() {
    return entrant.name();
  }

  /** Returns the limits that it played under. */
  public Limits limits() {
    return entrant.limits().toLimits();
  }

  /** Returns its points against all opponents. */
  public Points points() {
    return points;
  }

  /**
   * Returns its rating, fitted over all the match's games with the first entrant at 0; nothing
   * while no chain of games ties it to the first entrant.
   */
  public Optional<Elo> rating() {
    return Optional.ofNullable(rating);
  }

  /** Returns what its moves cost. */
  public MoveStats moves() {
    return moves;
  }

  /** Returns the games that it forfeited, by reason. */
  public List<Forfeits> forfeits() {
    return forfeits;
  }

  /**
   * Returns why its points may not show its strength, as English sentences: it forfeited games, it
   * broke its limits, or it is a level that the match's limits held back. The result's warnings
   * include these.
   */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns a line with its points and rating, and one for each warning. */
  @Override
  public String toString() {
    return figures() + MatchResult.linesOf(warnings);
  }

  String figures() {
    return name() + ": " + points + (rating == null ? "" : ", rated " + rating);
  }
}
