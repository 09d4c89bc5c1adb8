package dev.gomoku.ai.engine.board;

import com.google.common.base.Suppliers;
import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.ai.engine.weights.NetworkCache;
import java.util.function.Supplier;

/** The network on a search's board, which costs a search nothing until it is first asked. */
public final class NetworkOnDemand implements Evaluation {
  private static final int ASLEEP = -1;

  private final Supplier<Evaluation> network;
  private final Supplier<SettledScore> score;

  /** The moves that the network has been told since it was woken. */
  private int plies = ASLEEP;

  /** That of the present position, or 0 if its score has not been asked for. */
  private int doubt;

  @SuppressWarnings("UnnecessaryMethodReference") // On Android, Guava's Supplier is not Java's.
  public NetworkOnDemand(ThreatBoard board, NetworkCache networks) {
    this.network = Suppliers.memoize(() -> networks.evaluationOf(board))::get;
    this.score = Suppliers.memoize(() -> new SettledScore(board, network.get()))::get;
  }

  @Override
  public void reset() {
    plies = ASLEEP;
    doubt = 0;
  }

  @Override
  public void made(int cell) {
    doubt = 0;
    if (plies != ASLEEP) {
      plies++;
      network.get().made(cell);
    }
  }

  /** It cannot go back past where it was woken, and falls asleep there. */
  @Override
  public void undone(int cell) {
    doubt = 0;
    if (plies != ASLEEP && plies-- > 0) {
      network.get().undone(cell);
    }
  }

  @Override
  public int score() {
    wake();
    int points = score.get().forMover();
    doubt = network.get().doubt();
    return points;
  }

  @Override
  public int doubt() {
    return doubt;
  }

  @Override
  public void rank(int[] moves, int count, int[] ranks) {
    wake();
    network.get().rank(moves, count, ranks);
  }

  @Override
  public boolean ranksByNetwork() {
    return network.get().ranksByNetwork();
  }

  private void wake() {
    if (plies == ASLEEP) {
      network.get().reset();
      plies = 0;
    }
  }
}
