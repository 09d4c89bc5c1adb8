package dev.gomoku.arena.storage;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fingerprint.Fingerprint;
import dev.gomoku.arena.planning.Plan;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a games file.
 *
 * @param fingerprints null if a release before 0.3.0 played any of the games
 */
public record GamesHeader(
    String format,
    int version,
    Shard shard,
    Plan settings,
    @Nullable List<Fingerprint> fingerprints) {
  static final String FORMAT = "gomoku-match";

  /** Version 2 added the scores of the moves, and version 3 the fingerprints. */
  static final int VERSION = 3;

  public GamesHeader {
    checkArgument(shard != null && settings != null, "the settings are missing");
    checkArgument(
        fingerprints == null || fingerprints.stream().allMatch(Objects::nonNull),
        "a fingerprint is missing");
  }

  public GamesHeader(Shard shard, Plan settings, @Nullable List<Fingerprint> fingerprints) {
    this(FORMAT, VERSION, shard, settings, fingerprints);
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

  /** The number of games decides none of them, but it does decide which shard plays which. */
  private Optional<String> differenceFrom(GamesHeader wanted) {
    int games = settings.games();
    int wantedGames = wanted.settings.games();
    return identity()
        .differenceFrom(wanted.identity())
        .or(
            () ->
                games == wantedGames
                    ? Optional.empty()
                    : Optional.of("it has " + games + " games, not " + wantedGames));
  }
}
