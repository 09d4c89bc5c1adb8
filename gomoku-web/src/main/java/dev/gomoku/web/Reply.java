package dev.gomoku.web;

import com.google.common.base.Throwables;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.live.RefusedException;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** The object that a call returns: its {@code value}, or the {@code error} that refused it. */
final class Reply {
  interface Work {
    @Nullable Object run() throws IOException;
  }

  private Reply() {}

  static @Nullable JSObject of(Work work) {
    JsonFields reply = JsonFields.plain();
    try {
      reply.with("value", work.run());
    } catch (IllegalArgumentException
        | IllegalStateException
        | UncheckedIOException
        | IOException refusal) {
      reply.with("error", errorOf(refusal));
    }
    return JsValues.write(reply);
  }

  /** Returns a value's own JSON, with words for the player. */
  static JsonFields described(Object value, String text) {
    JsonFields json = JsonFields.plain();
    JsonTree.of(value).forEach(json::with);
    return json.put("text", text);
  }

  private static JsonFields errorOf(Exception refusal) {
    // The caller wrote options, and knows of no JSON.
    String message = String.valueOf(refusal.getMessage()).replace("the JSON's ", "");
    JsonFields json = JsonFields.plain().put("message", message);
    if (refusal instanceof IllegalMoveException illegal) {
      json.put("reason", Call.id(illegal.reason()));
    } else if (refusal instanceof RefusedException refused) {
      json.put("reason", refused.reason().id());
    } else if (refusal instanceof UncheckedIOException unreadable) {
      json.put("message", message + ": " + Throwables.getRootCause(unreadable).getMessage());
    }
    return json;
  }
}
