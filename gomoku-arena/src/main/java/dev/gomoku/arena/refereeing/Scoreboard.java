package dev.gomoku.arena.refereeing;

import dev.gomoku.arena.MatchResult;
import dev.gomoku.arena.Provenance;
import dev.gomoku.arena.storage.GameEntry;
import java.util.List;

/** Counts a run's games, which come in order. */
public interface Scoreboard {
  /** Takes the next game, which was played by this run or else resumed from its folder. */
  void add(GameEntry game, boolean resumed);

  /** Notes why the resumed games may be another strategy's. */
  void doubtResumedGames(String reason);

  /** Notes what has made the stored games, and is making the others. */
  void madeBy(List<Provenance> provenance);

  /** Tells whether all games are played, or an SPRT is decided. */
  boolean isComplete();

  MatchResult result();
}
