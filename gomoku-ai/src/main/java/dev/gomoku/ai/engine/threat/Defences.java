package dev.gomoku.ai.engine.threat;

import java.util.Arrays;

/**
 * Narrows the moves of the side to move to those that can answer the opponent's threat. Every move
 * that is left out loses by force. Those left in may be forbidden, or may lose too.
 */
public final class Defences {
  private final ThreatBoard board;
  private final Lines lines;
  private final long[] answers;
  private final long[] answersToOne;
  private final boolean blockedEnds;

  public Defences(ThreatBoard board) {
    this.board = board;
    this.lines = board.lines();
    this.answers = new long[board.grid().words()];
    this.answersToOne = new long[answers.length];
    this.blockedEnds = board.rules().blockedEnds();
  }

  /**
   * Works out the moves for {@link #moves}. The side to move must have no five to make.
   *
   * @return the plies in which any other move loses, or 0 if there is no threat to answer
   */
  public int narrow() {
    int defender = board.toMove();
    int attacker = defender ^ 1;
    for (int word = 0; word < answers.length; word++) {
      answers[word] = board.candidates(word);
    }
    if (board.count(attacker, Kind.FIVE) > 0) {
      keepAnswersToEach(attacker, Kind.FIVE);
      return 2;
    }
    int plies = 0;
    if (board.count(attacker, Kind.OPEN_FOUR) > 0) {
      keepAnswersToEach(attacker, Kind.OPEN_FOUR);
      plies = 4;
    } else if (board.count(attacker, Kind.FOUR_THREE) > 0 && Verdicts.isPlain(board, attacker)) {
      plies = keepAnswersToEach(attacker, Kind.FOUR_THREE) ? 6 : 0;
    }
    for (int word = 0; word < answers.length; word++) {
      answers[word] |= board.forcingCells(defender, word);
    }
    return plies;
  }

  /** One word of the set that the latest {@link #narrow} left. */
  public long moves(int word) {
    return answers[word];
  }

  private boolean keepAnswersToEach(int attacker, int kind) {
    boolean narrowed = false;
    for (int word = 0; word < answers.length; word++) {
      for (long rest = board.forcingCells(attacker, word); rest != 0; rest &= rest - 1) {
        int threat = word << 6 | Long.numberOfTrailingZeros(rest);
        if (board.kind(threat, attacker) == kind && findAnswers(threat, attacker, kind)) {
          narrowed = true;
          for (int i = 0; i < answers.length; i++) {
            answers[i] &= answersToOne[i];
          }
        }
      }
    }
    return narrowed;
  }

  /** Returns false if the threat may be none at all. */
  private boolean findAnswers(int threat, int attacker, int kind) {
    Arrays.fill(answersToOne, 0);
    add(threat);
    if (kind == Kind.FIVE) {
      if (blockedEnds) {
        addSpoilers(threat, attacker, Shape.FIVE);
      }
      return true;
    }
    if (kind == Kind.OPEN_FOUR) {
      addSpoilers(threat, attacker, Shape.FOUR);
      return true;
    }
    int reply = Verdicts.replyToFour(board, threat, attacker);
    if (board.kind(reply, attacker ^ 1) >= Kind.FOUR) {
      return false;
    }
    addSpoilers(threat, attacker, Shape.OPEN_THREE);
    addPreparationsOfFour(reply, attacker ^ 1);
    return true;
  }

  private void addSpoilers(int threat, int attacker, int weakestShape) {
    int code = board.code(threat, attacker);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      if (Shape.in(code, direction) >= weakestShape) {
        addAll(lines.spoilers(threat, direction, attacker), threat, direction);
      }
    }
  }

  /** A four-three fails if the forced reply to its four has been turned into a four itself. */
  private void addPreparationsOfFour(int reply, int defender) {
    int code = board.code(reply, defender);
    for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
      if (Shape.in(code, direction) >= Shape.BLOCKED_THREE) {
        addAll(lines.emptyOffsets(reply, direction, defender), reply, direction);
      }
    }
  }

  private void addAll(int mask, int around, int direction) {
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      add(lines.firstCell(rest, around, direction));
    }
  }

  private void add(int cell) {
    answersToOne[cell >>> 6] |= 1L << cell;
  }
}
