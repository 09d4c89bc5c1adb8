package dev.gomoku.arena;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import dev.gomoku.arena.planning.LevelBudget;
import dev.gomoku.arena.planning.LimitCheck;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.stats.Elo;
import dev.gomoku.arena.storage.GameEntry;
import dev.gomoku.arena.storage.GameEntry.PlayerEntry;
import dev.gomoku.arena.timing.TimeHistogram;
import dev.gomoku.core.Side;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds up one entrant's games. */
final class EntrantTally {
  private final Plan.EntrantPlan entrant;
  private final @Nullable LevelBudget level;
  private final LimitCheck limits;
  private final TimeHistogram times = new TimeHistogram();
  private final IntSummaryStatistics depths = new IntSummaryStatistics();
  private final Map<Ending, Forfeits> forfeits = new EnumMap<>(Ending.class);
  private Points points = Points.NONE;
  private double nodes;
  private long searchMicros;

  EntrantTally(Plan plan, int entrant) {
    this.entrant = plan.entrants().get(entrant);
    this.limits = new LimitCheck(this.entrant);
    this.level = LevelBudget.of(plan, entrant).orElse(null);
  }

  void addPair(GameEntry one, GameEntry two) {
    points = points.plusPair(addGame(one), addGame(two));
  }

  /** Returns the entrant's half points. */
  private int addGame(GameEntry game) {
    Side side = game.sideOf(entrant.name());
    addMoves(game.player(side));
    if (game.ending().isForfeit() && game.winner() != side) {
      String detail = requireNonNullElse(game.detail(), "");
      forfeits.merge(
          game.ending(), new Forfeits(game.ending(), 1, game.index(), detail), Forfeits::plus);
    }
    return game.halfPoints(side);
  }

  private void addMoves(PlayerEntry player) {
    if (level != null && player.depths() != null && player.nodes() != null) {
      level.addGame(player.micros(), player.depths(), player.nodes());
    }
    for (int move = 0; move < player.micros().size(); move++) {
      long micros = player.micros().get(move);
      times.add(micros);
      Integer depth = player.depths() == null ? null : player.depths().get(move);
      if (depth != null && depth > 0) {
        depths.accept(depth);
      }
      Long searched = player.nodes() == null ? null : player.nodes().get(move);
      limits.addMove(micros, depth, searched);
      if (searched != null && searched > 0) {
        nodes += searched;
        searchMicros += micros;
      }
    }
  }

  Standing standing(@Nullable Elo rating) {
    MoveStats moves =
        new MoveStats(
            times,
            depths.getCount() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(depths.getAverage()),
            searchMicros == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(nodes * 1e6 / searchMicros));
    return new Standing(entrant, points, rating, moves, List.copyOf(forfeits.values()), warnings());
  }

  private List<String> warnings() {
    Optional<String> weakened = level == null ? Optional.empty() : level.warning();
    return Streams.concat(forfeitWarning().stream(), limits.warnings().stream(), weakened.stream())
        .toList();
  }

  private Optional<String> forfeitWarning() {
    if (forfeits.isEmpty()) {
      return Optional.empty();
    }
    boolean hung = forfeits.containsKey(Ending.HANG) || forfeits.containsKey(Ending.DISQUALIFIED);
    return Optional.of(
        String.format(
            Locale.ROOT,
            "%s forfeited %,d of its %,d games, which count as losses: %s.%s",
            entrant.name(),
            forfeits.values().stream().mapToLong(Forfeits::count).sum(),
            points.games(),
            forfeits.values().stream()
                .sorted(Comparator.comparingLong(Forfeits::firstGame))
                .map(Forfeits::toString)
                .collect(Collectors.joining("; ")),
            hung ? " It could not be ended, so all later timings are unreliable." : ""));
  }
}
