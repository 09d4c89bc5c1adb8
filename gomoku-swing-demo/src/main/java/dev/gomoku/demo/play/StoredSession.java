package dev.gomoku.demo.play;

/**
 * What a window leaves for the next start.
 *
 * @param movesShown how many moves of the line were on the board
 * @param wasClosed whether the window was closed in the usual way, on an unfinished game
 */
public record StoredSession(Session session, Document document, int movesShown, boolean wasClosed) {
  /** Takes the state of a window that is open. */
  static StoredSession of(Controller controller) {
    return new StoredSession(
        controller.session(), controller.document(), controller.replay().ply(), false);
  }

  /** Returns this for a window that has been closed, whose game goes on from its last move. */
  StoredSession closed() {
    return new StoredSession(session, document, session.study().moves().size(), true);
  }

  /** Tells whether the tree is also in a file of the user's. */
  public boolean isSaved() {
    return document.holds(session.record());
  }
}
