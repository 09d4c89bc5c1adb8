package dev.gomoku.web;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** One call's named arguments, read as the libraries' values. */
final class Call {
  // Making a game has its class define how games are read.
  private static final Game USUAL = Game.start(Rules.freestyle());

  private final Map<?, ?> arguments;
  private final Caller caller;

  Call(JSObject arguments, Caller caller) {
    this.arguments = JsValues.read(arguments);
    this.caller = caller;
  }

  static AssertionError unknown(String name) {
    return new AssertionError("there is no call " + name);
  }

  /** Returns a constant as the command spells it, such as {@code double-three}. */
  static String id(Enum<?> constant) {
    return Ascii.toLowerCase(constant.name()).replace('_', '-');
  }

  /** Each argument is JSON of its own, so that the limit on size holds for each. */
  private JsonInput only(String name) {
    Map<String, @Nullable Object> field = new LinkedHashMap<>();
    field.put(name, arguments.get(name));
    return JsonInput.ofTree(field);
  }

  Optional<JsonInput> find(String name) {
    return only(name).find(name);
  }

  JsonInput get(String name) {
    return find(name).orElseThrow(() -> new IllegalArgumentException("'" + name + "' is missing"));
  }

  /** Returns a text of any length: whatever parses it has its own limit. */
  String text(String name) {
    return arguments.get(name) instanceof String text ? text : get(name).text();
  }

  /** Returns a value that may be given as a number or by a name, as a size or a level may. */
  Optional<String> numberOrName(String name) {
    return find(name).map(value -> value.isText() ? value.text() : String.valueOf(value.number()));
  }

  boolean flag(String name, boolean usual) {
    return find(name).map(JsonInput::flag).orElse(usual);
  }

  Game game() {
    return JsonTree.read(Game.class, get("game"));
  }

  Optional<Rules> givenRules() {
    return find("rule").map(rule -> Rules.parse(rule.text()));
  }

  Optional<BoardSize> givenSize() {
    return numberOrName("size").map(BoardSize::parse);
  }

  Rules rules() {
    return givenRules().orElse(USUAL.rules());
  }

  BoardSize size() {
    return givenSize().orElse(USUAL.size());
  }

  long seed() {
    return find("seed").map(JsonInput::longNumber).orElse(0L);
  }

  /** Takes the language from a tag such as {@code zh-CN}. TeaVM has no {@code forLanguageTag}. */
  Locale locale() {
    String tag = find("language").map(JsonInput::text).orElse("en");
    return new Locale(Ascii.toLowerCase(Splitter.on('-').splitToList(tag).get(0)));
  }

  void report(Object progress) {
    caller.report(JsValues.write(progress));
  }

  StopSignal stop() {
    return () -> caller.hasLeft();
  }
}
