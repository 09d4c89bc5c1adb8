package dev.gomoku.arena;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.gomoku.arena.planning.Fixtures;
import dev.gomoku.arena.planning.MatchFailure;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.arena.storage.GameEntry;
import dev.gomoku.arena.storage.GamesFile;
import dev.gomoku.arena.storage.GamesHeader;
import dev.gomoku.arena.storage.GamesReader;
import dev.gomoku.arena.storage.InOrder;
import dev.gomoku.arena.storage.JsonLines;
import dev.gomoku.arena.storage.RunFolder;
import dev.gomoku.arena.storage.RunKind;
import dev.gomoku.arena.storage.RunRefusal;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The games that runs of one match have stored, as one match however it was sharded. Each call
 * streams the files anew, in constant memory, and counts a game once even if several files have it.
 * A damaged file is a {@link MatchException}. Thread-safe.
 */
public final class StoredMatch {

  private record Part(Path file, GamesHeader header) {}

  private final GamesHeader header;
  private final Fixtures fixtures;
  private final List<Part> parts;

  private StoredMatch(List<Part> parts) {
    this.header = wholeOf(parts);
    this.fixtures = new Fixtures(header.settings());
    this.parts =
        parts.stream().sorted(Comparator.comparingLong(part -> part.header().firstGame())).toList();
  }

  /**
   * Finds the games in folders or files, as {@link #open(List)} does.
   *
   * @throws MatchException if a source holds no match, or two hold different ones
   * @throws IOException if a source cannot be read
   */
  public static StoredMatch open(Path source, Path... more) throws IOException {
    return open(Lists.asList(source, more));
  }

  /**
   * Finds the games in match folders, or in single games files.
   *
   * @throws MatchException if a source holds no match, or two hold different ones
   * @throws IllegalArgumentException if there is no source
   * @throws IOException if a source cannot be read
   */
  public static StoredMatch open(List<Path> sources) throws IOException {
    checkArgument(!sources.isEmpty(), "no folder is given");
    try {
      return new StoredMatch(partsIn(sources));
    } catch (MatchFailure failure) {
      throw new MatchException(failure);
    } catch (RunRefusal refusal) {
      throw new MatchException(String.valueOf(refusal.getMessage()));
    }
  }

  private static List<Part> partsIn(List<Path> sources) throws IOException {
    Map<Path, GamesHeader> headers = new LinkedHashMap<>();
    for (Path source : sources) {
      Map<Path, GamesHeader> found =
          GamesReader.headersOf(
              Files.isDirectory(source) ? RunKind.MATCH.partsIn(source) : List.of(source));
      if (found.isEmpty()) {
        throw new MatchException(source + " holds no match");
      }
      headers.putAll(found);
    }
    List<Part> parts =
        headers.entrySet().stream().map(file -> new Part(file.getKey(), file.getValue())).toList();
    wholeOf(parts).requireSameMatch(headers);
    return parts;
  }

  /**
   * The longest plan counts. A header without fingerprints agrees with any, so it cannot speak for
   * the others.
   */
  private static GamesHeader wholeOf(List<Part> parts) {
    List<GamesHeader> headers = Lists.transform(parts, Part::header);
    GamesHeader strictest =
        headers.stream()
            .filter(header -> header.fingerprints() != null)
            .findFirst()
            .orElse(headers.get(0));
    int games = headers.stream().mapToInt(GamesHeader::games).max().orElseThrow();
    return new GamesHeader(
        ShardRanges.WHOLE, strictest.settings().withGames(games), strictest.fingerprints());
  }

  private GamesHeader mergedHeader() {
    return header.including(Lists.transform(parts, Part::header));
  }

  private List<Path> filesWithoutFingerprints() {
    return parts.stream()
        .filter(part -> part.header().fingerprints() == null)
        .map(Part::file)
        .toList();
  }

  /**
   * Returns the result. If games are missing, its warnings name the shards that lack them.
   *
   * @throws IOException if a file cannot be read
   */
  public MatchResult result() throws IOException {
    return forEachGame(game -> {});
  }

  /**
   * Passes on each game that counts, in the match's order, and returns the {@link #result}.
   *
   * @throws IOException if a file cannot be read
   */
  public MatchResult forEachGame(Consumer<PlayedGame> receiver) throws IOException {
    Tally tally = new Tally(fixtures, ShardRanges.WHOLE, receiver);
    tally.madeBy(mergedHeader().provenance());
    Gaps gaps = new Gaps();
    try {
      read(game -> tally.add(game, false), gaps);
    } catch (MatchFailure failure) {
      throw new MatchException(failure);
    }
    List<String> warnings = new ArrayList<>(tally.isComplete() ? List.of() : gaps.warnings());
    if (parts.size() > 1 && !filesWithoutFingerprints().isEmpty()) {
      warnings.add(
          "Nothing shows that the same strategies played all the files, since a release before 0.3.0 began "
              + RunFolder.listOf(filesWithoutFingerprints())
              + ".");
    }
    return tally.result(warnings);
  }

  /**
   * Writes the games as the one file that an unsharded run would have left in a folder, which may
   * be one of the sources. Games that this file already has are kept.
   *
   * @throws MatchException if the folder holds another match, or is in use
   * @throws IOException if a file cannot be read or written
   */
  public void mergeInto(Path folder) throws IOException {
    try {
      merge(folder);
    } catch (MatchFailure failure) {
      throw new MatchException(failure);
    } catch (RunRefusal refusal) {
      throw new MatchException(String.valueOf(refusal.getMessage()));
    }
  }

  private void merge(Path folder) throws IOException {
    Path target = folder.resolve(GamesReader.fileName(ShardRanges.WHOLE));
    GamesFile.replace(
        folder,
        header,
        out -> {
          List<Path> sources = new ArrayList<>(Lists.transform(parts, Part::file));
          if (GamesFile.hasGames(target)) {
            sources.add(target);
          }
          StoredMatch all = open(sources);
          out.write(JsonLines.toLine(all.mergedHeader()));
          all.read(AtomicFile.unchecked(game -> out.write(JsonLines.toLine(game))), new Gaps());
        });
  }

  /** The parts are sorted by their first game, so no later part can fill a gap below that. */
  private void read(Consumer<GameEntry> receiver, Gaps gaps) throws IOException {
    InOrder order = new InOrder(0, receiver.andThen(game -> gaps.reach(game.index())));
    for (Part part : parts) {
      order.skipTo(part.header().firstGame());
      GamesReader.readAll(part.file(), order::add);
    }
    order.skipTo(fixtures.totalGames());
    gaps.reach(fixtures.totalGames());
  }

  /** Notes which shards lack a game. */
  private final class Gaps {
    private final int shards =
        parts.stream()
            .map(Part::header)
            .filter(part -> part.games() == header.games())
            .mapToInt(part -> part.shard().count())
            .max()
            .orElse(1);
    private final List<Shard> unfinished = new ArrayList<>();
    private int shard = 1;
    private long expected;

    void reach(long index) {
      long total = fixtures.totalGames();
      for (; expected < index && shard <= shards; shard++) {
        Shard next = new Shard(shard, shards);
        if (ShardRanges.firstGame(next, total) >= index) {
          break;
        }
        if (ShardRanges.endGame(next, total)
            > Math.max(expected, ShardRanges.firstGame(next, total))) {
          unfinished.add(next);
        }
      }
      expected = index + 1;
    }

    List<String> warnings() {
      return shards == 1
          ? List.of()
          : List.of("Unfinished shards: " + RunFolder.listOf(unfinished) + ".");
    }
  }
}
