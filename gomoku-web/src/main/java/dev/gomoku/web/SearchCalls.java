package dev.gomoku.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.solver.Solution;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.JsonTree;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The calls of the package's {@code Engine}. Each worker has an instance of the module. */
final class SearchCalls {
  private static final Engine ENGINE = Engine.create();
  private static final Solver SOLVER = Solver.create();

  private static final Limits USUAL = Limits.time(Duration.ofSeconds(1));
  private static final Limits USUAL_IN_A_REVIEW = Limits.nodes(20_000);

  private SearchCalls() {}

  static @Nullable Object answer(String verb, Call call) {
    return switch (verb) {
      case "file" -> BuiltInWeights.fileFor(call.rules()).orElse(null);
      case "levels" ->
          Level.all().stream()
              .map(level -> JsonFields.plain().put("level", level.number()).put("elo", level.elo()))
              .toList();
      case "prepare" -> BuiltInWeights.NETWORKS.load(call.rules());
      case "analyze" -> ENGINE.analyze(context(call, call.game()).withListener(call::report));
      case "move" -> move(call, context(call, call.game()));
      case "opening" -> openingAction(call);
      case "hint" -> hint(call);
      case "review" -> review(call);
      case "solve" -> solve(call);
      default -> throw Call.unknown(verb);
    };
  }

  private static SearchContext context(Call call, Game game) {
    // A level has a budget of its own.
    Limits usual = level(call).isPresent() ? Limits.none() : USUAL;
    return SearchContext.of(game, limits(call, usual))
        .withStop(call.stop())
        .withSeed(call.seed())
        .withLines(call.find("lines").map(JsonInput::number).orElse(1));
  }

  private static Limits limits(Call call, Limits usual) {
    Optional<Double> millis = call.find("timeMs").map(JsonInput::fraction);
    Optional<JsonInput> nodes = call.find("nodes");
    Optional<JsonInput> depth = call.find("depth");
    Limits limits = millis.isEmpty() && nodes.isEmpty() && depth.isEmpty() ? usual : Limits.none();
    if (millis.isPresent() && millis.get() != Double.POSITIVE_INFINITY) {
      checkArgument(millis.get() >= 0, "'timeMs' must be 0 or more, not %s", millis.get());
      limits = limits.withTime(Duration.ofMillis(millis.get().longValue()));
    }
    limits = nodes.isPresent() ? limits.withNodes(nodes.get().longNumber()) : limits;
    return depth.isPresent() ? limits.withDepth(depth.get().number()) : limits;
  }

  private static Optional<Level> level(Call call) {
    return call.numberOrName("level").map(Level::valueOf);
  }

  private static Strategy player(Call call) {
    return level(call).map(Level::newStrategy).orElse(ENGINE);
  }

  private static String move(Call call, SearchContext context) {
    checkArgument(!context.game().isOver(), "the game is over");
    return player(call).chooseMove(context.position(), context).toString();
  }

  private static String openingAction(Call call) {
    // Starting an opening has its class define how openings are read.
    Opening unused = OpeningProtocol.SWAP2.start(Rules.freestyle());
    Opening opening = JsonTree.read(Opening.class, call.get("opening"));
    return player(call).chooseOpening(opening, context(call, opening.game())).toString();
  }

  private static JsonFields hint(Call call) {
    Hint hint = Hint.find(ENGINE, context(call, call.game()));
    return Reply.described(hint, hint.describe(call.locale()));
  }

  private static JsonFields review(Call call) {
    Review review =
        Review.of(
            call.game(),
            ENGINE,
            limits(call, USUAL_IN_A_REVIEW),
            call.stop(),
            (move, done, total) ->
                call.report(
                    JsonFields.plain()
                        .with("move", Reply.described(move, move.describe(call.locale())))
                        .put("done", done)
                        .put("total", total)));
    return Reply.described(review, review.describe(call.locale()))
        .put(
            "moves",
            review.moves().stream()
                .map(move -> Reply.described(move, move.describe(call.locale())))
                .toList());
  }

  private static Solution solve(Call call) {
    Solver.Mode mode =
        call.find("mode")
            .map(name -> name.constant(Solver.Mode.values()))
            .orElse(Solver.Mode.QUIET);
    return call.flag("shortest", false)
        ? SOLVER.solveShortest(call.game().position(), mode, limits(call, USUAL), call.stop())
        : SOLVER.solve(call.game().position(), mode, limits(call, USUAL), call.stop());
  }
}
