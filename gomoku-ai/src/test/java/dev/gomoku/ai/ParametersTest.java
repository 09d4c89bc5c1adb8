package dev.gomoku.ai;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
  private static final Position OPEN =
      Notation.parseGame("h8i9h9h10i8g10", Rules.standard(), BoardSize.DEFAULT).position();

  @TempDir Path folder;

  private static long nodesOf(Strategy strategy) {
    try (Engine engine = (Engine) strategy) {
      return engine.analyze(OPEN, Limits.depth(11)).nodes();
    }
  }

  private Strategy named(String name, byte[] file) throws IOException {
    return Strategies.named(name + "parameters=" + Files.write(folder.resolve("a,b.txt"), file))
        .get();
  }

  /**
   * Renju has every idea at work, a second search shows what the first has left, and a crowded
   * board has forks.
   */
  private static long nodesOfSearches(Strategy strategy, int depth) {
    Game game = Game.start(Rules.renju()).play("h8 i9 h9 h10 i8 g10 g8");
    Game crowded =
        Game.start(Rules.renju()).play("c4 b8 b7 b6 a6 g4 e7 d7 e5 d8 d9 e4 e9 e8 c8 e10 f9 g9");
    SearchContext request = SearchContext.of(game, Limits.depth(depth)).withTableKept();
    try (Engine engine = (Engine) strategy) {
      return engine.analyze(request).nodes()
          + engine.analyze(request.withGame(game.play("j8 f8 e8"))).nodes()
          + engine.analyze(request.withGame(crowded)).nodes();
    }
  }

  @Test
  void everyParameterOfTheEngineChangesItsSearch() {
    TunableProvider engine = Strategies.tunable("Engine");

    assertThat(nodesOfSearches(engine.newStrategy(), 6))
        .isEqualTo(nodesOfSearches(Engine.create(), 6));
    List<StrategyParameter> idle = new ArrayList<>(engine.parameters());
    assertThat(idle).isNotEmpty();
    // Most show at once, and only the rest need the deep search.
    for (int depth : new int[] {4, 7, 10}) {
      long usual = nodesOfSearches(Engine.create(), depth);
      idle.removeIf(
          one ->
              DoubleStream.of(one.min(), one.max())
                  .mapToObj(value -> engine.newStrategy(Map.of(one.name(), value)))
                  .anyMatch(changed -> nodesOfSearches(changed, depth) != usual));
    }
    assertThat(idle).isEmpty();
  }

  @Test
  void aFileAsPeopleTypeItGivesItsValues() throws IOException {
    long expected = nodesOf(Engine.builder().parameters(Map.of("futility-margin", 120.5)).build());
    byte[] typed = "\uFEFF# mine\r\n\r\n futility-margin = 120.5\u00a0\r\n".getBytes(UTF_8);

    assertThat(nodesOf(named("engine:", typed))).isEqualTo(expected);
    assertThat(nodesOf(named("engine:threads=1,", typed))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "futility-margin=1,5 | line 1 is not a name and a number",
        "futility-margin=-1 | futility-margin must be from 0.0 to 200.0",
        "futility-margin=NaN | futility-margin must be from",
        "margin=1 | no parameter is named 'margin'",
        "razor-margin=1;razor-margin=2 | line 2 sets razor-margin again",
        "format.version=2 | another format"
      })
  void aBadFileIsRefusedWithItsCause(String lines, String cause) {
    assertThatThrownBy(() -> named("engine:", lines.replace(';', '\n').getBytes(UTF_8)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("a,b.txt", cause);
  }

  @Test
  void whatCannotBeTunedSaysSo() {
    assertThatThrownBy(() -> named("engine:", "razor-margin=1".getBytes(UTF_16)))
        .hasMessageContaining("not UTF-8");
    assertThatThrownBy(() -> Strategies.named("engine:parameters=absent,threads=2"))
        .hasMessageContaining("must come last");
    assertThatThrownBy(() -> Strategies.tunable("random"))
        .hasMessageContaining("no strategy with parameters is named 'random'");
    assertThatThrownBy(() -> new StrategyParameter("a=b", 0, 0, 1)).hasMessageContaining("no name");
    assertThatThrownBy(() -> new StrategyParameter("a", 2, 0, 1))
        .hasMessageContaining("the default of a");
    assertThatThrownBy(() -> new StrategyParameter("a", 1, 1, 1))
        .hasMessageContaining("needs a range");
  }
}
