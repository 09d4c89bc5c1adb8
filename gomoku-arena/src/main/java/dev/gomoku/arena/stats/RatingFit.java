package dev.gomoku.arena.stats;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One rating for each player that best explains all their games: the Bradley-Terry model, fitted by
 * maximum likelihood, with errors from the spread of the pairs. Players are numbered from 0, and
 * player 0 is the anchor at 0 Elo. Not safe to share between threads.
 */
public final class RatingFit {
  private static final int MAX_STEPS = 200;
  private static final double MAX_STEP_IN_LOG_ODDS = 1;
  private static final double PRECISION = 1e-9;

  private record Meeting(int first, int second, PairCounts pairs) {}

  private final int players;
  private final List<Meeting> meetings = new ArrayList<>();

  /**
   * Starts a fit with no games.
   *
   * @throws IllegalArgumentException if there are fewer than two players
   */
  public RatingFit(int players) {
    checkArgument(players >= 2, "a rating list needs two players, not %s", players);
    this.players = players;
  }

  /**
   * Adds the pairs of two players, as the first counts them.
   *
   * @throws IllegalArgumentException unless these are two different players
   */
  public void add(int first, int second, PairCounts pairs) {
    checkArgument(
        first != second && Math.min(first, second) >= 0 && Math.max(first, second) < players,
        "%s and %s are not two of the players",
        first,
        second);
    if (pairs.total() > 0) {
      meetings.add(new Meeting(first, second, pairs));
    }
  }

  /** Returns each player's rating; nothing for one whom no chain of games ties to the anchor. */
  public List<Optional<Elo>> ratings() {
    double[] strength = fit();
    double[][] sensitivity = inverse(information(strength));
    MutableGraph<Integer> scoredAgainst = scoredAgainst();
    Set<Integer> capped = Graphs.reachableNodes(scoredAgainst, 0);
    Set<Integer> floored = Graphs.reachableNodes(Graphs.transpose(scoredAgainst), 0);
    List<Optional<Elo>> ratings = new ArrayList<>(List.of(Optional.of(Elo.ZERO)));
    for (int player = 1; player < players; player++) {
      double estimate = Elo.PER_LOG_ODDS * strength[player];
      double margin =
          PairCounts.Z_95 * Elo.PER_LOG_ODDS * Math.sqrt(variance(sensitivity[player], strength));
      double lower = floored.contains(player) ? estimate - margin : Double.NEGATIVE_INFINITY;
      double upper = capped.contains(player) ? estimate + margin : Double.POSITIVE_INFINITY;
      boolean tied = floored.contains(player) || capped.contains(player);
      Optional<Elo> fitted =
          tied ? Optional.of(Elo.between(lower, estimate, upper)) : Optional.empty();
      ratings.add(againstAnchorAlone(player).or(() -> fitted));
    }
    return List.copyOf(ratings);
  }

  /** Such a player's rating follows from one meeting, whose interval needs no approximation. */
  private Optional<Elo> againstAnchorAlone(int player) {
    List<Meeting> own =
        meetings.stream().filter(m -> m.first() == player || m.second() == player).toList();
    if (own.size() != 1 || Math.min(own.get(0).first(), own.get(0).second()) != 0) {
      return Optional.empty();
    }
    Meeting only = own.get(0);
    return Optional.of((only.first() == player ? only.pairs() : only.pairs().reversed()).elo());
  }

  private MutableGraph<Integer> scoredAgainst() {
    MutableGraph<Integer> graph = GraphBuilder.directed().build();
    IntStream.range(0, players).forEach(graph::addNode);
    for (Meeting meeting : meetings) {
      if (meeting.pairs().score() > 0) {
        graph.putEdge(meeting.first(), meeting.second());
      }
      if (meeting.pairs().score() < 1) {
        graph.putEdge(meeting.second(), meeting.first());
      }
    }
    return graph;
  }

  /** Newton's method, in log odds. */
  private double[] fit() {
    double[] strength = new double[players];
    for (int step = 0; step < MAX_STEPS; step++) {
      double[][] sensitivity = inverse(information(strength));
      double[] change = new double[players];
      double largest = 0;
      for (int player = 1; player < players; player++) {
        for (Meeting meeting : meetings) {
          change[player] += pull(sensitivity[player], meeting) * surplus(meeting, strength);
        }
        largest = Math.max(largest, Math.abs(change[player]));
      }
      if (largest < PRECISION) {
        break;
      }
      for (int player = 1; player < players; player++) {
        strength[player] += change[player] * Math.min(1, MAX_STEP_IN_LOG_ODDS / largest);
      }
    }
    return strength;
  }

  /**
   * Imagined draws in each meeting keep a sweep finite. They are so few that no group of players
   * has more than one with the rest.
   */
  private double imaginedDraws() {
    return 4.0 / players / players;
  }

  private double surplus(Meeting meeting, double[] strength) {
    double expected = expected(meeting, strength);
    return 2 * (meeting.pairs().score() - expected) * meeting.pairs().total()
        + imaginedDraws() * (0.5 - expected);
  }

  private double variance(double[] sensitivity, double[] strength) {
    double variance = 0;
    for (Meeting meeting : meetings) {
      double spread = 4 * meeting.pairs().squaredError(expected(meeting, strength));
      variance += Math.pow(pull(sensitivity, meeting), 2) * (spread + imaginedDraws() / 4);
    }
    return variance;
  }

  /** Returns how far one more point in a meeting moves the player whose row this is. */
  private static double pull(double[] sensitivity, Meeting meeting) {
    return sensitivity[meeting.first()] - sensitivity[meeting.second()];
  }

  private static double expected(Meeting meeting, double[] strength) {
    return Elo.expectedScore(
        Elo.PER_LOG_ODDS * (strength[meeting.first()] - strength[meeting.second()]));
  }

  private double[][] information(double[] strength) {
    double[][] matrix = new double[players][players];
    for (int player = 0; player < players; player++) {
      // Keeps the matrix invertible while some players have no games.
      matrix[player][player] = PRECISION;
    }
    // The anchor's own entry pins it; its row and column then carry no weight.
    matrix[0][0] = 1 / PRECISION / PRECISION;
    for (Meeting meeting : meetings) {
      double expected = expected(meeting, strength);
      double weight = (2.0 * meeting.pairs().total() + imaginedDraws()) * expected * (1 - expected);
      matrix[meeting.first()][meeting.first()] += weight;
      matrix[meeting.second()][meeting.second()] += weight;
      matrix[meeting.first()][meeting.second()] -= weight;
      matrix[meeting.second()][meeting.first()] -= weight;
    }
    return matrix;
  }

  /** Gauss-Jordan in place; a positive definite matrix needs no pivoting. */
  private static double[][] inverse(double[][] matrix) {
    for (int k = 0; k < matrix.length; k++) {
      double pivot = matrix[k][k];
      matrix[k][k] = 1;
      for (int column = 0; column < matrix.length; column++) {
        matrix[k][column] /= pivot;
      }
      for (int row = 0; row < matrix.length; row++) {
        if (row != k) {
          double factor = matrix[row][k];
          matrix[row][k] = 0;
          for (int column = 0; column < matrix.length; column++) {
            matrix[row][column] -= factor * matrix[k][column];
          }
        }
      }
    }
    return matrix;
  }
}
