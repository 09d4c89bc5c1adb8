package dev.gomoku.cli.commands;

import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Engine;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.StopSignal;
import dev.gomoku.cli.options.JsonOption;
import dev.gomoku.cli.output.ExitStatus;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.Progress;
import dev.gomoku.cli.output.Units;
import dev.gomoku.core.Position;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku bench}. The node total changes when the search does, and at no other time. */
@Command(description = "Search fixed positions, and print the node total and the speed.")
final class BenchCommand extends BaseCommand {
  private static final int DEFAULT_DEPTH = 12;
  private static final int WARM_UP_ROUNDS = 4;
  private static final long TABLE_BYTES = 16 << 20;

  @Option(
      names = "--depth",
      paramLabel = "PLIES",
      description = "The depth of each search. Default: " + DEFAULT_DEPTH + ".")
  int depth = DEFAULT_DEPTH;

  @Mixin JsonOption json = new JsonOption();

  @Override
  int run() {
    if (depth < 1) {
      throw usageError("--depth must be at least 1, not " + depth);
    }
    // Asked first, since it waits until the vector kernels are ready.
    String kernel = Engine.usesVectorInstructions() ? "vector" : "scalar";
    List<Position> positions = BenchPositions.all();
    warmUp(positions);
    List<JsonObject> searches = new ArrayList<>();
    long nodes = 0;
    Duration elapsed = Duration.ZERO;
    try (Progress progress = new Progress(terminal(), "Searching", positions.size())) {
      for (Position position : positions) {
        Analysis analysis = search(position, depth);
        nodes += analysis.nodes();
        elapsed = elapsed.plus(analysis.elapsed());
        searches.add(
            new JsonObject()
                .put("rule", position.rules().id())
                .put("move", analysis.move())
                .put("nodes", analysis.nodes()));
        if (!json.isWanted()) {
          terminal().println(row(searches.size(), position, analysis));
        }
        progress.step();
      }
    }
    printTotal(searches, nodes, elapsed, kernel);
    return ExitStatus.DONE;
  }

  /** Without this, a run of a second or two would time Java's compiler and not the search. */
  private void warmUp(List<Position> positions) {
    try (Progress progress = new Progress(terminal(), "Warming up", WARM_UP_ROUNDS)) {
      for (int round = 0; round < WARM_UP_ROUNDS; round++) {
        positions.forEach(position -> search(position, Math.min(depth, DEFAULT_DEPTH)));
        progress.step();
      }
    }
  }

  static Analysis search(Position position, int plies) {
    try (Engine engine = Engine.builder().tableBytes(TABLE_BYTES).build()) {
      // Tables and warm-up are no part of the speed.
      engine.prepare(GameConditions.of(position.rules(), position.size()), StopSignal.never());
      return engine.analyze(position, Limits.depth(plies));
    }
  }

  private static String row(int number, Position position, Analysis analysis) {
    return String.format(
        Locale.ROOT,
        "%2d  %-9s  %-4s %-18s %16s %8s",
        number,
        position.rules(),
        analysis.move(),
        analysis.score(),
        Units.count(analysis.nodes(), "node"),
        Units.format(analysis.elapsed()));
  }

  private void printTotal(List<JsonObject> searches, long nodes, Duration elapsed, String kernel) {
    long speed = Math.round(nodes * 1e9 / Math.max(1, elapsed.toNanos()));
    if (json.isWanted()) {
      JsonObject total =
          new JsonObject()
              .put("depth", depth)
              .put("nodes", nodes)
              .put("millis", elapsed.toMillis())
              .put("nodesPerSecond", speed)
              .put("kernel", kernel)
              .put("searches", searches);
      terminal().println(total.toString());
    } else {
      terminal()
          .print(
              "\nDepth: "
                  + depth
                  + ("\nNodes: " + nodes)
                  + ("\nTime:  " + Units.format(elapsed))
                  + ("\nSpeed: " + speed + " nodes/s")
                  + ("\nKernel: " + kernel + "\n"));
    }
  }
}
