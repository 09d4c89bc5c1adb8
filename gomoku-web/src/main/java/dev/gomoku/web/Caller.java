package dev.gomoku.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The JavaScript that waits for a long call. */
public interface Caller extends JSObject {
  void report(@Nullable JSObject progress);

  boolean hasLeft();
}
