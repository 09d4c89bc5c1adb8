package dev.gomoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.gomoku.ai.Strategy;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.ai.StrategyProvider;
import dev.gomoku.ai.TunableProvider;
import dev.gomoku.cli.output.ExitStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A stored run is never passed off as that of a strategy which has changed since. */
class ChangedStrategyTest {
  @TempDir Path folder;

  /** What the test's plug-in provides. */
  public static final class Mine implements TunableProvider {
    @Override
    public String name() {
      return "mine";
    }

    @Override
    public List<StrategyParameter> parameters() {
      return List.of(new StrategyParameter("idle", 0, -1, 1));
    }

    @Override
    public Strategy newStrategy(Map<String, Double> values) {
      return (position, context) -> position.legalMoves().get(0);
    }
  }

  private Run run(String command) {
    return Run.of(
        Splitter.on(' ')
            .splitToStream(command + " --size 5 --nodes 1 --games 2 --out @/run")
            .map(word -> word.replace("@", folder.toString()).replace('~', ' '))
            .toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "match mine random --plugin @/plugin, plugin/table.txt, plugin",
    "rate mine --plugin @/plugin, plugin/table.txt, plugin",
    "selfplay mine --plugin @/plugin, plugin/table.txt, plugin",
    "tune mine --plugin @/plugin, plugin/table.txt, plugin",
    "match random mine:parameters=@/values --plugin @/plugin, values, values",
    "selfplay engine:parameters=@/values, values, values"
  })
  void theFileThatChangedIsNamed(String command, String changed, String named) throws IOException {
    Path services = Files.createDirectories(folder.resolve("plugin/META-INF/services"));
    Files.writeString(services.resolve(StrategyProvider.class.getName()), Mine.class.getName());

    assertRefusedWhileChanged(command, folder.resolve(changed), "# first\n", folder.resolve(named));
  }

  @ParameterizedTest
  @ValueSource(strings = {"match random", "selfplay"})
  @DisabledOnOs(OS.WINDOWS)
  void soIsTheScriptOfAnOutsideBrain(String command) throws IOException {
    String firstFreeCell =
        """
        while read -r line; do
          case $line in
            START*|RESTART*) taken=; echo OK; continue ;;
            BOARD*) taken=; continue ;;
            [0-9]*) taken="$taken ${line%,*}"; continue ;;
            TURN*) taken="$taken ${line#TURN }" ;;
            DONE*|BEGIN*) ;;
            END*) exit ;;
            INFO*) continue ;;
            *) echo UNKNOWN; continue ;;
          esac
          cell=0
          while case $taken in *"$((cell % 5)),$((cell / 5))"*) true ;; *) false ;; esac; do cell=$((cell + 1)); done
          taken="$taken $((cell % 5)),$((cell / 5))"
          echo "$((cell % 5)),$((cell / 5))"
        done
        """;
    Path script = folder.resolve("brain.sh");

    assertRefusedWhileChanged(command + " cmd:sh~@/brain.sh", script, firstFreeCell, script);
  }

  private void assertRefusedWhileChanged(String command, Path file, String content, Path named)
      throws IOException {
    Files.writeString(file, content);
    Run first = run(command);
    Files.writeString(file, content + "# second\n");
    Run changed = run(command);
    Files.writeString(file, content);
    Run restored = run(command);

    assertThat(first.err()).isEmpty();
    assertThat(first.out()).doesNotContain("from the folder");
    assertThat(changed.status()).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(changed.out()).isEmpty();
    assertThat(changed.err()).contains(named + " has changed");
    assertThat(restored.out()).contains("This run played no game").doesNotContain("unchecked");
  }
}
