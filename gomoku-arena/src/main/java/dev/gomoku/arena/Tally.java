package dev.gomoku.arena;

import com.google.common.primitives.Booleans;
import dev.gomoku.arena.planning.Fixtures;
import dev.gomoku.arena.planning.Fixtures.Opponents;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.arena.refereeing.Scoreboard;
import dev.gomoku.arena.stats.Elo;
import dev.gomoku.arena.stats.RatingFit;
import dev.gomoku.arena.stats.SprtCourse;
import dev.gomoku.arena.storage.GameEntry;
import dev.gomoku.arena.storage.RunIdentity;
import dev.gomoku.core.Side;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds up a match's games, which must come in order. A game counts once its pair is whole, and
 * nothing counts after an SPRT's verdict.
 */
final class Tally implements Scoreboard {
  private final Fixtures fixtures;
  private final Plan plan;
  private final long plannedGames;
  private final Consumer<PlayedGame> onCounted;
  private final List<Points> pairings = new ArrayList<>();
  private final List<EntrantTally> entrants = new ArrayList<>();
  private final BitSet openingsUsed = new BitSet();
  private @Nullable SprtCourse sprt;
  private @Nullable GameEntry firstOfPair;
  private boolean firstIsResumed;
  private Optional<String> doubt = Optional.empty();
  private @Nullable List<Provenance> provenance;
  private long games;
  private long resumedGames;
  private long blackHalfPoints;

  Tally(Fixtures fixtures, Shard shard, Consumer<PlayedGame> onCounted) {
    this.fixtures = fixtures;
    this.plan = fixtures.plan();
    this.plannedGames =
        ShardRanges.endGame(shard, fixtures.totalGames())
            - ShardRanges.firstGame(shard, fixtures.totalGames());
    this.onCounted = onCounted;
    fixtures.pairings().forEach(opponents -> pairings.add(Points.NONE));
    for (int i = 0; i < plan.entrants().size(); i++) {
      entrants.add(new EntrantTally(plan, i));
    }
    if (plan.sprt() != null && shard.equals(ShardRanges.WHOLE)) {
      sprt = SprtCourse.start(plan.sprt().toSprt());
    }
  }

  @Override
  public void add(GameEntry game, boolean resumed) {
    if (game.index() % 2 == 0) {
      firstOfPair = game;
      firstIsResumed = resumed;
    } else if (firstOfPair != null && firstOfPair.index() == game.index() - 1 && !isComplete()) {
      resumedGames += Booleans.countTrue(firstIsResumed, resumed);
      addPair(firstOfPair, game);
    }
  }

  @Override
  public void doubtResumedGames(String reason) {
    doubt = Optional.of(reason);
  }

  @Override
  public void madeBy(List<Provenance> provenance) {
    this.provenance = provenance;
  }

  private void addPair(GameEntry one, GameEntry two) {
    int pairing = fixtures.pairingOf(one.index());
    Opponents opponents = fixtures.pairings().get(pairing);
    String first = plan.nameOf(opponents.first());
    int inOne = one.halfPoints(one.sideOf(first));
    int inTwo = two.halfPoints(two.sideOf(first));
    pairings.set(pairing, pairings.get(pairing).plusPair(inOne, inTwo));
    entrants.get(opponents.first()).addPair(one, two);
    entrants.get(opponents.second()).addPair(one, two);
    if (sprt != null) {
      sprt = sprt.plus(inOne + inTwo);
    }
    if (plan.openings() != null) {
      openingsUsed.set((int) (fixtures.roundOf(one.index()) % plan.openings().count()));
    }
    games += 2;
    blackHalfPoints += one.halfPoints(Side.BLACK) + two.halfPoints(Side.BLACK);
    onCounted.accept(new PlayedGame(one, plan));
    onCounted.accept(new PlayedGame(two, plan));
  }

  @Override
  public boolean isComplete() {
    return games == plannedGames || (sprt != null && sprt.isDecided());
  }

  @Override
  public MatchResult result() {
    return result(List.of());
  }

  MatchResult result(List<String> moreWarnings) {
    RatingFit fit = new RatingFit(entrants.size());
    List<Pairing> met = new ArrayList<>();
    for (int i = 0; i < pairings.size(); i++) {
      Opponents two = fixtures.pairings().get(i);
      fit.add(two.first(), two.second(), pairings.get(i).pairs());
      met.add(new Pairing(plan.nameOf(two.first()), plan.nameOf(two.second()), pairings.get(i)));
    }
    List<Optional<Elo>> ratings = fit.ratings();
    List<Standing> standings = new ArrayList<>();
    for (int i = 0; i < entrants.size(); i++) {
      standings.add(entrants.get(i).standing(ratings.get(i).orElse(null)));
    }
    List<String> warnings = warnings(standings);
    warnings.addAll(moreWarnings);
    return new MatchResult(
        plan,
        new MatchResult.Totals(
            games,
            resumedGames,
            openingsUsed.cardinality(),
            plannedGames,
            isComplete(),
            blackHalfPoints),
        standings,
        met,
        sprt,
        warnings,
        provenance == null ? List.of(Provenance.current()) : provenance);
  }

  private List<String> warnings(List<Standing> standings) {
    List<String> warnings = new ArrayList<>();
    if (!isComplete()) {
      warnings.add(
          String.format(
              Locale.ROOT, "The match is unfinished: %,d of %,d games.", games, plannedGames));
    }
    warnings.addAll(RunIdentity.warnings(resumedGames, doubt));
    standings.forEach(standing -> warnings.addAll(standing.warnings()));
    long rounds = games / 2 / pairings.size();
    if (plan.openings() != null && rounds > plan.openings().count()) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The %,d pairs of a pairing share %s. If the strategies repeat their games, the"
                  + " error bars are too narrow.",
              rounds,
              Plan.BookPlan.describe(plan.openings().count())));
    }
    return warnings;
  }
}
