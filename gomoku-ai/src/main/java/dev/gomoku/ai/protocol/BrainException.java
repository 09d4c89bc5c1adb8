package dev.gomoku.ai.protocol;

/** An outside brain did not give the answer that it was asked for. */
public final class BrainException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What went wrong. */
  public enum Reason {
    /** The command could not be started. */
    NOT_STARTED,
    /** The process ended. */
    CRASH,
    /** No answer came in time. */
    TIMEOUT,
    /** The brain wrote more than any brain needs to. */
    FLOOD,
    /** The brain answered with an error, or with something that is no answer. */
    BAD_REPLY
  }

  private final Reason reason;

  BrainException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Returns what went wrong. */
  public Reason reason() {
    return reason;
  }
}
