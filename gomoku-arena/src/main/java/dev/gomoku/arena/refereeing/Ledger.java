package dev.gomoku.arena.refereeing;

import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.planning.Fixtures;
import dev.gomoku.arena.planning.MatchSettings;
import dev.gomoku.arena.planning.Plan;
import dev.gomoku.arena.planning.ShardRanges;
import dev.gomoku.arena.storage.GameEntry;
import dev.gomoku.arena.storage.GamesFile;
import dev.gomoku.arena.storage.GamesHeader;
import dev.gomoku.arena.storage.InOrder;
import dev.gomoku.arena.storage.JsonLines;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hands out a run's games, and takes in their results to store and count them. Thread-safe. */
final class Ledger implements Closeable {
  // No game starts further than this past the oldest unfinished one. That bounds the results that
  // wait to be counted in order, here and in whoever reads the file.
  private static final int WINDOW = 2_048;

  private final Plan plan;
  private final Shard shard;
  private final Scoreboard tally;
  private final InOrder order;
  private final long end;

  /** The games of this run that wait for an earlier one. */
  private final Set<Long> played = new HashSet<>();

  private volatile @Nullable GamesFile file;
  private long nextToStart;
  private boolean stopped;

  Ledger(Fixtures fixtures, Shard shard, Scoreboard tally) {
    this.plan = fixtures.plan();
    this.shard = shard;
    this.tally = tally;
    this.nextToStart = ShardRanges.firstGame(shard, fixtures.totalGames());
    this.end = ShardRanges.endGame(shard, fixtures.totalGames());
    this.order = new InOrder(nextToStart, game -> tally.add(game, !played.remove(game.index())));
  }

  /** Counts the games that the folder has, and stores the new ones there. */
  synchronized void resumeIn(Path folder, MatchSettings settings) throws IOException {
    GamesHeader header = new GamesHeader(shard, plan, settings.fingerprints(folder));
    GamesFile games = GamesFile.lock(folder, header);
    file = games;
    games.resume(order);
    if (!tally.isComplete()) {
      games.sign(Provenance.current());
    }
    games.header().identity().doubt(settings.unknownEntrants()).ifPresent(tally::doubtResumedGames);
    tally.madeBy(games.header().provenance());
    nextToStart = order.next();
  }

  /** Returns the index of a game to play; nothing when there is none left. */
  synchronized OptionalLong claim() throws InterruptedException {
    while (!stopped && !tally.isComplete() && nextToStart < end) {
      if (order.has(nextToStart)) {
        nextToStart++;
      } else if (nextToStart - order.next() < WINDOW) {
        return OptionalLong.of(nextToStart++);
      } else {
        wait();
      }
    }
    return OptionalLong.empty();
  }

  /** Takes a finished game, unless the ledger is stopped, and tells whether the match is over. */
  boolean record(GameEntry game) throws IOException {
    GamesFile games = file;
    String line = games == null ? "" : JsonLines.toLine(game);
    synchronized (this) {
      if (!stopped) {
        // If the write fails halfway, nothing more may follow it on that line.
        stopped = true;
        if (games != null) {
          games.append(line);
        }
        played.add(game.index());
        order.add(game);
        stopped = tally.isComplete();
        notifyAll();
      }
      return stopped;
    }
  }

  synchronized void stop() {
    stopped = true;
    notifyAll();
  }

  synchronized MatchResult result() {
    return tally.result();
  }

  @Override
  public void close() throws IOException {
    stop();
    GamesFile games = file;
    if (games != null) {
      games.close();
    }
  }
}
