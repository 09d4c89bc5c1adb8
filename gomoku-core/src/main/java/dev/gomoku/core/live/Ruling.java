package dev.gomoku.core.live;

import com.google.common.base.Ascii;

/**
 * What the server does to a game. It is no {@link LiveAction}, so no player's text can cause it.
 */
enum Ruling {
  PAUSE,
  RESUME,
  ABORT;

  @Override
  public String toString() {
    return Ascii.toLowerCase(name());
  }
}
