package dev.gomoku.demo.play;

import dev.gomoku.core.Move;
import dev.gomoku.core.Symmetry;

/** What a {@link Controller} has just done. Any event may have changed what is to be shown. */
public sealed interface Event {
  /** The events that carry no details. */
  enum Plain implements Event {
    /** Nothing more particular. */
    CHANGED,
    /** Another game or a pasted position is shown, whose points are those of an upright board. */
    JUMPED,
    /** A move was played or replayed. */
    MOVED,
    /** A running clock has moved on, and nothing else has changed. */
    TICKED,
    /** The game has ended. */
    ENDED
  }

  /** A human's move was not allowed, for a reason of the rules or of the live game. */
  record Refused(Move move, Enum<?> reason) implements Event {}

  /** The line shown has the position that was asked for, once a symmetry turns its stones. */
  record Transposed(Symmetry symmetry) implements Event {}

  /** The open file could not be indexed, as when the heap is too small. */
  record NotIndexed(Throwable cause) implements Event {}

  /** The search for a move, a hint or a review has failed. */
  record Failed(Throwable cause) implements Event {}
}
