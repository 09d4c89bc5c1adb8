package dev.gomoku.arena.storage;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fingerprint.Fingerprint;
import dev.gomoku.arena.planning.Fixtures;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.planning.ShardRanges;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a games file.
 *
 * @param fingerprints null if a release before 0.3.0 played any of the games
 * @param madeBy null before version 4
 */
public record GamesHeader(
    String format,
    int version,
    Shard shard,
    Plan settings,
    @Nullable List<Fingerprint> fingerprints,
    @Nullable List<Provenance> madeBy) {
  static final String FORMAT = "gomoku-match";

  /** Version 2 added the scores of the moves, 3 the fingerprints, and 4 {@code madeBy}. */
  static final int VERSION = 4;

  /** Keeps the line well within what a reader takes, however many shards are merged. */
  private static final int MOST_PROVENANCE_CHARS = 150_000;

  public GamesHeader {
    checkArgument(shard != null && settings != null, "the settings are missing");
    checkArgument(
        fingerprints == null || fingerprints.stream().allMatch(Objects::nonNull),
        "a fingerprint is missing");
    checkArgument(
        madeBy == null || madeBy.stream().allMatch(Objects::nonNull),
        "a part of madeBy is missing");
  }

  public GamesHeader(Shard shard, Plan settings, @Nullable List<Fingerprint> fingerprints) {
    this(FORMAT, VERSION, shard, settings, fingerprints, List.of());
  }

  /**
   * Reads the line, its version first, since a later version may look quite different.
   *
   * @throws IllegalArgumentException if it is no header that we can read
   */
  static GamesHeader parse(String line) {
    JsonNode tree = JsonLines.parse(line, JsonNode.class);
    checkArgument(tree.path("format").asText().equals(FORMAT), "this is not a match's games file");
    int version = tree.path("version").asInt();
    checkArgument(
        version >= 1 && version <= VERSION,
        "the file has version %s, and this program reads versions 1 to %s",
        tree.path("version"),
        VERSION);
    return JsonLines.parse(line, GamesHeader.class);
  }

  /** Returns the games that each two opponents are to play. */
  public int games() {
    return settings.games();
  }

  public long firstGame() {
    return ShardRanges.firstGame(shard, new Fixtures(settings).totalGames());
  }

  long endGame() {
    return ShardRanges.endGame(shard, new Fixtures(settings).totalGames());
  }

  boolean overlaps(GamesHeader other) {
    return firstGame() < other.endGame() && other.firstGame() < endGame();
  }

  public List<Provenance> provenance() {
    return madeBy == null ? List.of(Provenance.NOT_RECORDED) : madeBy;
  }

  public GamesHeader withPlan(Plan plan) {
    return plan.equals(settings)
        ? this
        : new GamesHeader(FORMAT, VERSION, shard, plan, fingerprints, provenance());
  }

  /** Returns the header of a file that also has the games of others. */
  public GamesHeader including(Collection<GamesHeader> others) {
    if (others.isEmpty()) {
      return this;
    }
    boolean checked = others.stream().allMatch(other -> other.fingerprints != null);
    return new GamesHeader(
            FORMAT, VERSION, shard, settings, checked ? fingerprints : null, provenance())
        .alsoMadeBy(others.stream().flatMap(other -> other.provenance().stream()).toList());
  }

  /** Where there is no room for all, the first command of each machine comes first. */
  GamesHeader alsoMadeBy(List<Provenance> more) {
    List<Provenance> all = Stream.concat(provenance().stream(), more.stream()).distinct().toList();
    Set<String> machines = new HashSet<>();
    Set<Provenance> byNeed =
        new LinkedHashSet<>(all.stream().filter(one -> machines.add(one.machine())).toList());
    byNeed.addAll(all);
    Set<Provenance> kept = new HashSet<>();
    int room = MOST_PROVENANCE_CHARS;
    for (Provenance one : byNeed) {
      room -= one.toString().length();
      if (room >= 0) {
        kept.add(one);
      }
    }
    return new GamesHeader(
        FORMAT,
        VERSION,
        shard,
        settings,
        fingerprints,
        all.stream().filter(kept::contains).toList());
  }

  public RunIdentity identity() {
    ObjectNode deciding = JsonLines.toTree(settings);
    deciding.remove("games");
    return new RunIdentity(RunKind.MATCH, deciding, fingerprints);
  }

  /** Refuses the files that hold another match, and names how the first of them differs. */
  public void requireSameMatch(Map<Path, GamesHeader> files) throws RunRefusal {
    Map<Path, String> strangers = new LinkedHashMap<>();
    files.forEach(
        (file, stored) -> stored.differenceFrom(this).ifPresent(how -> strangers.put(file, how)));
    if (!strangers.isEmpty()) {
      List<Path> names = List.copyOf(strangers.keySet());
      String others =
          names.size() == 1
              ? ""
              : " (as do " + RunFolder.listOf(names.subList(1, names.size())) + ")";
      throw RunIdentity.refusal(
          names.get(0), RunKind.MATCH + others, requireNonNull(strangers.get(names.get(0))));
    }
  }

  /** The number of games decides none of them, so a match can grow. It cannot drop games. */
  private Optional<String> differenceFrom(GamesHeader wanted) {
    int games = settings.games();
    int wantedGames = wanted.settings.games();
    return identity()
        .differenceFrom(wanted.identity())
        .or(
            () ->
                games <= wantedGames
                    ? Optional.empty()
                    : Optional.of(
                        "it has "
                            + games
                            + " games, not "
                            + wantedGames
                            + ", and a match can only be extended"));
  }
}
