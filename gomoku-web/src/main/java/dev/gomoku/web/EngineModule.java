package dev.gomoku.web;

import dev.gomoku.ai.engine.weights.BuiltInWeights;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What gomoku.wasm exports: all that a game against the engine needs. TeaVM compiles what it
 * reaches.
 */
public final class EngineModule {
  private EngineModule() {}

  @JSExport
  public static @Nullable JSObject call(
      String subject, String verb, JSObject arguments, Caller caller) {
    return Reply.of(
        () -> {
          Call call = new Call(arguments, caller);
          return switch (subject) {
            case "game" -> GameCalls.answer(verb, call);
            case "picture" -> PictureCalls.answer(verb, call);
            case "search" -> SearchCalls.answer(verb, call);
            case "puzzle" -> PuzzleCalls.answer(verb, call);
            case "rating" -> RatingCalls.answer(verb, call);
            default -> throw Call.unknown(subject);
          };
        });
  }

  /** Takes the content of a file of built-in weights or puzzles. */
  @JSExport
  public static void supply(String file, Int8Array content) {
    if (file.endsWith(PuzzleCalls.EXTENSION)) {
      PuzzleCalls.supply(file, content.copyToJavaArray());
    } else {
      BuiltInWeights.supply(file, content.copyToJavaArray());
    }
  }
}
