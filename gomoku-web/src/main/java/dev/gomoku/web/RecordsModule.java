package dev.gomoku.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** What records.wasm exports. Its parsers and dates are larger than the engine, so it is apart. */
public final class RecordsModule {
  private RecordsModule() {}

  @JSExport
  public static @Nullable JSObject call(
      String subject, String verb, JSObject arguments, Caller caller) {
    return Reply.of(
        () -> {
          Call call = new Call(arguments, caller);
          return switch (subject) {
            case "live" -> LiveCalls.answer(verb, call);
            case "record" -> RecordCalls.answer(verb, call);
            default -> throw Call.unknown(subject);
          };
        });
  }
}
