package dev.gomoku.arena;

import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.stats.Elo;
import dev.gomoku.arena.stats.SprtCourse;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a match went, or has gone so far. It counts whole pairs only, and holds no games: those come
 * from {@link Match#onGame} or a {@link StoredMatch}. Immutable.
 */
public final class MatchResult {
  record Totals(
      long games,
      long resumed,
      int openings,
      long planned,
      boolean complete,
      long blackHalfPoints) {}

  private final Plan plan;
  private final Totals totals;
  private final List<Standing> standings;
  private final List<Pairing> pairings;
  private final @Nullable SprtCourse sprt;
  private final List<String> warnings;
  private final List<Provenance> madeBy;

  MatchResult(
      Plan plan,
      Totals totals,
      List<Standing> standings,
      List<Pairing> pairings,
      @Nullable SprtCourse sprt,
      List<String> warnings,
      List<Provenance> madeBy) {
    this.madeBy = List.copyOf(madeBy);
    this.plan = plan;
    this.totals = totals;
    this.standings = List.copyOf(standings);
    this.pairings = List.copyOf(pairings);
    this.sprt = sprt;
    this.warnings = List.copyOf(warnings);
  }

  /** Returns the number of games, of all entrants. */
  public long games() {
    return totals.games();
  }

  /**
   * Returns how many of the {@link #games} an earlier run had stored in the {@linkplain
   * Match#folder folder}. It is 0 in the result of a {@link StoredMatch}, which is no run.
   */
  public long resumedGames() {
    return totals.resumed();
  }

  /** Returns the number of games in the whole match or shard, unless an SPRT ends it sooner. */
  public long plannedGames() {
    return totals.planned();
  }

  /** Tells whether all games are played, or an SPRT is decided. */
  public boolean isComplete() {
    return totals.complete();
  }

  /** Returns the first entrant's wins, draws and losses. */
  public Points points() {
    return standings.get(0).points();
  }

  /** Returns the first entrant's share of the points, from 0 to 1. */
  public double score() {
    return points().score();
  }

  /**
   * Returns how much stronger the first entrant is than its opponent, or than the mix of them;
   * nothing before its first pair.
   */
  public Optional<Elo> elo() {
    return points().games() == 0 ? Optional.empty() : Optional.of(points().pairs().elo());
  }

  /** Returns the likelihood, from 0 to 1, that {@link #elo} is truly above 0. */
  public double likelihoodOfSuperiority() {
    return points().pairs().likelihoodOfSuperiority();
  }

  /** Returns Black's share of the points, which is near ½ from even openings. */
  public double blackScore() {
    return games() == 0 ? 0.5 : totals.blackHalfPoints() / 2.0 / games();
  }

  /** Returns each entrant's standing, in the order of entry. */
  public List<Standing> standings() {
    return standings;
  }

  /** Returns each two entrants that meet, with their points. */
  public List<Pairing> pairings() {
    return pairings;
  }

  /** Returns the sequential test, if the match has one and this is not a shard's result. */
  public Optional<SprtCourse> sprt() {
    return Optional.ofNullable(sprt);
  }

  /** Tells whether no strategy hung. One that did went on running beside the later games. */
  public boolean timingsAreReliable() {
    return standings.stream()
        .flatMap(standing -> standing.forfeits().stream())
        .noneMatch(lost -> lost.ending() == Ending.HANG || lost.ending() == Ending.DISQUALIFIED);
  }

  /**
   * Returns what a reader of the figures should know, as English sentences: forfeits and their
   * causes, broken limits, levels that played below their strength, missing or unchecked games and
   * repeated openings.
   */
  public List<String> warnings() {
    return warnings;
  }

  /** Returns what made the games: one entry for each different run or shard that played some. */
  public List<Provenance> madeBy() {
    return madeBy;
  }

  /** Returns who played whom. For two entrants that is a round robin. */
  public Schedule schedule() {
    return plan.schedule();
  }

  /**
   * Returns text such as "freestyle on 15x15, 50 openings, seed 0", with the openings that were
   * played.
   */
  public String description() {
    return plan.describe(totals.openings());
  }

  /** Returns one line for a match of two, or else a line an entrant, and one for each warning. */
  @Override
  public String toString() {
    String figures =
        standings.size() == 2
            ? pairings.get(0) + elo().map(elo -> ", Elo " + elo).orElse("")
            : standings.stream().map(Standing::figures).collect(Collectors.joining("\n"));
    return figures + linesOf(warnings);
  }

  static String linesOf(List<String> warnings) {
    return warnings.stream().map(text -> "\nWarning: " + text).collect(Collectors.joining());
  }
}
