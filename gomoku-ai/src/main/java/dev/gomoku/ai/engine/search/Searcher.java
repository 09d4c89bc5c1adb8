package dev.gomoku.ai.engine.search;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.evaluation.ScoreScale;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The memory that one engine's searches work in. For one search at a time. */
public final class Searcher {
  private final TranspositionTable table = new TranspositionTable();
  private final Claims claims = new Claims();
  private final Function<ThreatBoard, Evaluation> evaluations;
  private final SearchSettings settings;
  private final List<SearchWorker> workers = new ArrayList<>();

  /** Takes what makes an evaluation for a board. */
  public Searcher(Function<ThreatBoard, Evaluation> evaluations) {
    this(evaluations, SearchSettings.USUAL);
  }

  public Searcher(Function<ThreatBoard, Evaluation> evaluations, SearchSettings settings) {
    this.evaluations = evaluations;
    this.settings = settings;
  }

  /** Lets the next search use the table as it is, if it is over half the size that is wanted. */
  public void reuseTable(long wantedBytes, long maxBytes) {
    table.reuse(Math.min(wantedBytes, maxBytes), maxBytes);
  }

  /** Lets the next search use an empty table of this size. */
  public void resetTable(long bytes) {
    table.reset(bytes);
  }

  /** Says how many threads the next search has. */
  public void expectThreads(int threads) {
    claims.start(threads > 1);
  }

  /** Returns the table's best move for a position, or {@code Grid.NO_CELL}. */
  public int storedMove(long hash) {
    return TranspositionTable.move(table.probe(hash));
  }

  /** Returns the score of a win or loss that the table proves for a position, or 0. */
  public int storedVerdict(long hash) {
    long entry = table.probe(hash);
    int score = TranspositionTable.score(entry);
    int proving = score > 0 ? TranspositionTable.LOWER : TranspositionTable.UPPER;
    return ScoreScale.isDecided(score) && (TranspositionTable.bound(entry) & proving) != 0
        ? score
        : 0;
  }

  public void clearTable() {
    table.clear();
  }

  /** Gives up the memory until the next search. */
  public void release() {
    table.release();
    workers.clear();
  }

  /** Returns what one of a search's threads works with, counting from 0. */
  public SearchWorker worker(int thread, Position position) {
    if (!workers.isEmpty() && !workers.get(0).fits(position)) {
      table.clear();
      workers.clear();
    }
    while (workers.size() <= thread) {
      workers.add(new SearchWorker(position, evaluations, settings, table, claims));
    }
    return workers.get(thread);
  }
}
