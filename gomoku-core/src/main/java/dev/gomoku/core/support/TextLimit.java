package dev.gomoku.core.support;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;

/** Keeps a text that anyone may have sent from filling the heap, or a message. */
public final class TextLimit {
  /** The limit of one value, in characters. */
  public static final int LONGEST = 1 << 20;

  private static final int LONGEST_QUOTE = 40;

  private static final int LONGEST_ACTION = 2_000;

  private TextLimit() {}

  /** Refuses a text that is too long for any action of an opening or a live game. */
  public static void checkAction(String text) {
    checkArgument(
        text.length() <= LONGEST_ACTION, "the action is longer than the limit of 2,000 characters");
  }

  /** Refuses a length over the limit. {@code what} is the subject of the message. */
  public static void check(long length, String what) {
    checkArgument(length <= LONGEST, "%s is longer than the limit of 1 MB", what);
  }

  /** Returns the start of a text, on one line and in quotes. */
  public static String quote(String text) {
    return "'" + Printable.oneLine(Ascii.truncate(text, LONGEST_QUOTE, "...")) + "'";
  }
}
