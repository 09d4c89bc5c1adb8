package dev.gomoku.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InlineParametersTest {
  private static final List<StrategyParameter> DECLARED =
      List.of(new StrategyParameter("defence", 1, 0, 2), new StrategyParameter("attack", 1, 0, 2));
  private static final List<Object> MADE = new ArrayList<>();

  @TempDir Path folder;
  private ClassLoader plugins;

  public static class Mine
      implements TunableProvider, TunableEvaluatorProvider, PolicyValueProvider {
    @Override
    public String name() {
      return "mine";
    }

    @Override
    public List<StrategyParameter> parameters() {
      return DECLARED;
    }

    @Override
    public Strategy newStrategy(Map<String, Double> values) {
      MADE.add(values);
      return (position, context) -> context.bestCell(cell -> 0);
    }

    @Override
    public Evaluator newEvaluator(Map<String, Double> values) {
      MADE.add(values);
      return BoardView::staticScore;
    }

    @Override
    public Supplier<PolicyValueSource> load(Optional<Path> weights) {
      MADE.add(weights.orElseThrow());
      return PolicyValueSource::builtIn;
    }
  }

  @BeforeEach
  void register() throws IOException {
    MADE.clear();
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    for (Class<?> service :
        List.of(StrategyProvider.class, EvaluatorProvider.class, PolicyValueProvider.class)) {
      Files.writeString(services.resolve(service.getName()), Mine.class.getName());
    }
    plugins = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mine:defence=0.8",
        "MINE:attack=1, defence = .8",
        "engine:evaluator=mine,defence=0.8,threads=1",
        "engine:razor-margin=50,evaluator=mine:defence=8e-1"
      })
  void aValueInTheNameArrives(String name) {
    Strategies.named(name, plugins).get().close();

    assertThat(MADE).containsExactly(Map.of("defence", 0.8, "attack", 1.0));
  }

  @Test
  void anEvaluatorTakesValuesByItself() {
    assertThat(Evaluators.named("mine:attack=2", plugins).get()).isNotNull();
    assertThat(MADE).containsExactly(Map.of("defence", 1.0, "attack", 2.0));
    assertThatThrownBy(() -> Evaluators.named("threat:attack=2"))
        .hasMessage("threat has no parameters");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mine:", "engine:evaluator=mine,"})
  void theNameFixesAValueAndAFileSaysWhereTheOthersStart(String start) throws IOException {
    Path file = Files.writeString(folder.resolve("a,b=1.txt"), "defence=2\nattack=0.5");
    TunableProvider tunable = Strategies.tunable(start + "defence=0.8,parameters=" + file, plugins);
    tunable.newStrategy(Map.of("attack", 0.25)).close();

    assertThat(tunable.parameters()).containsExactly(new StrategyParameter("attack", 0.5, 0, 2));
    assertThat(MADE).containsExactly(Map.of("defence", 0.8, "attack", 0.25));
  }

  @Test
  void aNetworkGetsItsFile() throws IOException {
    Path file =
        Files.createFile(
            Files.createDirectory(folder.resolve("run=4,overline=no-win")).resolve("model"));
    TunableProvider search =
        Strategies.tunable("mcts:weights=" + file + ",noise=0,network=mine", plugins);

    assertThat(MADE).containsExactly(file);
    assertThat(search.parameters())
        .extracting(StrategyParameter::name)
        .containsExactly("exploration", "untried-penalty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mine:defence=0,8 | is not a list of settings",
        "mine:defence=high | defence needs a number such as 2.5, not 'high'",
        "mine:defence=3 | defence must be from 0.0 to 2.0, not 3.0",
        "mine:defense=1 | no parameter is named 'defense': use defence, attack",
        "mine:defence=1,defence=2 | defence is given twice",
        "random:defence=1 | no strategy with parameters is named 'random': use engine, mcts, mine",
        "engine:defence=1 | the engine has no setting 'defence=1'",
        "mcts:network=other | no network is named 'other': use mine",
        "mcts:network=mine,weights=absent | there is no file 'absent'",
        "mcts:weights=x | only with network=NAME"
      })
  void aBadNameIsRefusedWithItsCause(String name, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Strategies.named(name, plugins))
        .withMessageContaining(cause);
  }
}
