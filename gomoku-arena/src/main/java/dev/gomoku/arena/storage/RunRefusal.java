package dev.gomoku.arena.storage;

import java.io.IOException;

/** A folder is in use, or holds something that is not this run's. */
public final class RunRefusal extends IOException {
  private static final long serialVersionUID = 1;

  RunRefusal(String message) {
    super(message);
  }
}
