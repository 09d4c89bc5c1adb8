package dev.gomoku.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.puzzle.PuzzleAttempt;
import dev.gomoku.ai.puzzle.Puzzles;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The puzzle calls of the package's {@code Engine}. */
final class PuzzleCalls {
  static final String EXTENSION = ".puzzles";

  private static final int USUAL_RATING = 1000;
  private static final int FARTHEST_RATING = 5000;
  private static final Map<String, byte[]> FILES = new HashMap<>();
  private static final Map<Rules, Puzzles> SETS = new HashMap<>();

  private PuzzleCalls() {}

  static void supply(String file, byte[] content) {
    FILES.put(file, content);
  }

  static @Nullable Object answer(String verb, Call call) throws IOException {
    return switch (verb) {
      case "file" ->
          Puzzles.builtInRules().contains(call.rules()) ? call.rules().id() + EXTENSION : null;
      case "prepare" -> prepare(call.rules());
      case "pick" -> jsonOf(pick(call), call);
      case "attempt" -> attempt(call);
      default -> throw Call.unknown(verb);
    };
  }

  private static boolean prepare(Rules rules) throws IOException {
    SETS.put(
        rules, Puzzles.readBuiltIn(new ByteArrayInputStream(FILES.get(rules.id() + EXTENSION))));
    return true;
  }

  private static Puzzle pick(Call call) {
    // For a rule without a file, the library says which rules have one.
    Puzzles set = SETS.computeIfAbsent(call.rules(), Puzzles::builtIn);
    if (call.find("id").isPresent()) {
      String id = call.text("id");
      return set.withId(id)
          .orElseThrow(
              () -> new IllegalArgumentException("there is no puzzle " + TextLimit.quote(id)));
    }
    return call.find("day").isPresent()
        ? set.daily(LocalDate.ofEpochDay(call.get("day").number()))
        : set.near(call.find("rating").map(PuzzleCalls::whole).orElse(USUAL_RATING), call.seed());
  }

  private static int whole(JsonInput rating) {
    double elo = rating.fraction();
    checkArgument(Math.abs(elo) <= FARTHEST_RATING, "'rating' must be from -5000 to 5000");
    return (int) Math.round(elo);
  }

  private static JsonFields jsonOf(Puzzle puzzle, Call call) {
    return Reply.described(puzzle, puzzle.describe(call.locale()))
        .put("encoded", puzzle.toString());
  }

  private static JsonFields attempt(Call call) {
    PuzzleAttempt attempt = Puzzle.parse(call.text("puzzle")).start();
    for (JsonInput move : call.get("moves").items()) {
      attempt = attempt.play(Cell.parse(move.text()));
    }
    return JsonFields.plain()
        .put("status", attempt.status().id())
        .with("game", GameCalls.stateOf(attempt.game()))
        .with("reply", attempt.reply().map(Cell::toString).orElse(null))
        .put("movesLeft", attempt.movesLeft())
        .put("text", attempt.describe(call.locale()));
  }
}
