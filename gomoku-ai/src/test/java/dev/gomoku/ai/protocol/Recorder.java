package dev.gomoku.ai.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.ai.Strategy;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Plays the first cell that it may (a1, a2 and so on), and keeps what it was told. */
class Recorder implements Strategy {
  final List<SearchContext> requests = new CopyOnWriteArrayList<>();
  final List<GameConditions> conditions = new CopyOnWriteArrayList<>();
  final List<String> events = new CopyOnWriteArrayList<>();

  /** Runs commands that are parted by semicolons, and returns the replies. */
  static List<String> talk(Brain brain, String script) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    brain.serve(new ByteArrayInputStream(script.replace(";", "\r\n").getBytes(UTF_8)), out);
    return out.toString(UTF_8).lines().toList();
  }

  List<String> talk(String script) {
    return talk(brain(), script);
  }

  Brain brain() {
    return Brain.of("test", () -> this);
  }

  SearchContext last() {
    return requests.get(requests.size() - 1);
  }

  GameConditions lastConditions() {
    return conditions.get(conditions.size() - 1);
  }

  @Override
  public Move chooseMove(Position position, SearchContext context) {
    requests.add(context);
    events.add("move");
    return position.legalCells().stream()
        .filter(cell -> !context.excluded().contains(cell))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void prepare(GameConditions next, StopSignal hurry) {
    conditions.add(next);
    events.add("prepare");
  }

  @Override
  public void forget() {
    events.add("forget");
  }

  @Override
  public void close() {
    events.add("close");
  }
}
