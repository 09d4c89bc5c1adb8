package dev.gomoku.demo.play;

/**
 * What a window leaves for the next start.
 *
 * @param wasClosed whether the window was closed in the usual way, on an unfinished game
 */
public record StoredSession(Session session, Document document, boolean wasClosed) {
  /** Tells whether the tree is also in a file of the user's. */
  public boolean isSaved() {
    return document.holds(session.record());
  }
}
