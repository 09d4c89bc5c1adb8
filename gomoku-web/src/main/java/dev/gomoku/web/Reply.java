package dev.gomoku.web;

import com.google.common.base.Throwables;
import dev.gomoku.core.IllegalMoveException;
import dev.gomoku.core.live.RefusedException;
import dev.gomoku.core.support.JsonFields;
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
      reply.with("error", describe(refusal));
    }
    return JsValues.write(reply);
  }

  private static JsonFields describe(Exception refusal) {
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
