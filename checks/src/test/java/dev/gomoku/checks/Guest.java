package dev.gomoku.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gomoku.ai.Engine;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Limits;
import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.protocol.Brain;
import dev.gomoku.ai.protocol.OutsideBrain;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.ai.review.Review;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.Records;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A program that uses the libraries, prints nothing itself, and fails if a thread is left. */
final class Guest {
  private static final Game GAME = Game.start(Rules.renju()).play("h8 a1 i8 c1 j8 e1");
  private static final Limits LIMITS = Limits.nodes(500);

  private Guest() {}

  public static void main(String[] args) throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    switch (args[0]) {
      case "game" -> playAndStudy();
      case "protocol" -> speakBothEnds();
      case "brain" -> Brain.run("guest", Engine::create);
      default -> throw new IllegalArgumentException(args[0]);
    }
    Set<Thread> started = new HashSet<>(Thread.getAllStackTraces().keySet());
    started.removeAll(before);
    // The JDK keeps this one for a while after any process has ended.
    started.removeIf(thread -> thread.getName().startsWith("process reaper"));
    for (Thread thread : started) {
      thread.join(5_000);
      if (thread.isAlive()) {
        throw new IllegalStateException("still running: " + thread.getName());
      }
    }
  }

  private static void playAndStudy() throws Exception {
    SearchContext request = SearchContext.of(GAME, LIMITS);
    for (String name : Strategies.names()) {
      try (Strategy strategy = Strategies.named(name).get()) {
        strategy.chooseMove(GAME.position(), request);
      }
    }
    try (Strategy level = Level.HARD.newStrategy()) {
      level.chooseMove(GAME.position(), request);
    }
    Solver.create().solve(GAME.position(), Solver.Mode.VCT, LIMITS);
    Game open = GAME.atPly(2);
    try (Engine engine = Engine.create()) {
      engine.analyze(open.position(), Limits.time(Duration.ofMillis(20)));
      engine.analyzeAsync(request).join();
      Hint.find(engine, request);
      Records.parse(Records.toSgf(Review.of(GAME, engine, LIMITS).annotate(GameRecord.of(GAME))));
      // Only closing the engine ends this search.
      var unused = engine.analyzeAsync(SearchContext.of(open, Limits.none()));
    }
    Records.parse("A title, which is skipped with a warning\nh8 i9 j10\n");
  }

  private static void speakBothEnds() {
    byte[] requests = "START 15\nINFO max_node 500\nTURN 7,7\nNONSENSE\n".getBytes(UTF_8);
    Brain.of("guest", Engine::create)
        .serve(new ByteArrayInputStream(requests), OutputStream.nullOutputStream());
    try (OutsideBrain brain =
        OutsideBrain.of(command(System.getProperty("java.class.path"), "brain"))) {
      brain.chooseMove(GAME.position(), SearchContext.of(GAME, LIMITS));
    }
  }

  static List<String> command(String classPath, String use) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Guest.class.getName(), use);
  }
}
