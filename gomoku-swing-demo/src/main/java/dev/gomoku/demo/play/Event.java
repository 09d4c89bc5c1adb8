package dev.gomoku.demo.play;

import dev.gomoku.core.Move;
import dev.gomoku.core.Refusal;

/** What a {@link Controller} has just done. Any event may have changed what is to be shown. */
public sealed interface Event {
  /** The events that carry no details. */
  enum Plain implements Event {
    /** Nothing more particular. */
    CHANGED,
    /** A move was played or replayed. */
    MOVED,
    /** A move or a resignation has ended the game. */
    ENDED
  }

  /** A human's move was not allowed. */
  record Refused(Move move, Refusal reason) implements Event {}

  /** The search for a move, a hint or a review has failed. */
  record Failed(Throwable cause) implements Event {}
}
