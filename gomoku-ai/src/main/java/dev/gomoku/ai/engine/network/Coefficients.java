package dev.gomoku.ai.engine.network;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.threat.ThreatBoard;
import dev.gomoku.core.Rules;
import java.util.List;
import java.util.function.Function;

/** The numbers of a network, in one of the formats of a weights file. */
public interface Coefficients {
  /** No number is further from zero: a fit stops there, and a file with one is refused. */
  float LARGEST = 100;

  /** The points between an even position and one that is won e times as often as lost. */
  int POINTS_PER_LOG_ODDS = 200;

  /** The ranks between two moves of which one is e times as likely to be best. */
  int RANKS_PER_LOG_ODDS = 32;

  /** Returns the version of the file that holds such numbers. */
  int format();

  /** Returns every array, in the order in which they are stored. */
  List<float[]> rows();

  /** Makes the tables for one rule, and returns what puts them to work on a board. */
  Function<ThreatBoard, Evaluation> packFor(Rules rules);
}
