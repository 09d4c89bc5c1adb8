package dev.gomoku.demo.play;

/**
 * A session that has come back.
 *
 * @param sourceName the name of the file that was open, or the empty text
 */
public record Recovered(StoredSession stored, Source source, String sourceName) {
  /** What has become of the tree on which the edits were made. */
  public enum Source {
    /** It is as it was. */
    SAME,
    /** Its file has changed, and the edits were made again on what that holds now. */
    CHANGED,
    /** Its file no longer gives it, so the tree has the edits and the lines to them alone. */
    LOST
  }
}
