package dev.gomoku.ai;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.weights.BuiltInWeights;
import dev.gomoku.ai.engine.weights.WeightsFile;
import dev.gomoku.core.Game;
import dev.gomoku.core.Position;
import dev.gomoku.core.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeightsTest {
  private static final Position OPEN = Game.start(Rules.freestyle()).play("c3 d4 c5 e3").position();

  @TempDir Path folder;

  @Test
  void aFileOfTheBuiltInWeightsPlaysAsTheyDo() throws IOException {
    Path file = Files.write(folder.resolve("run=4,overline=no-win, b.weights"), builtInFile());

    List<Line> builtIn = linesOf(Engine.create(), OPEN);
    assertThat(linesOf(engineWith(Weights.read(file)), OPEN)).isEqualTo(builtIn);
    assertThat(linesOf(named("Engine:threads=1,weights=" + file), OPEN)).isEqualTo(builtIn);
    assertThat(linesOf(named("engine:weights=none"), OPEN))
        .isEqualTo(linesOf(engineWith(Weights.none()), OPEN))
        .isNotEqualTo(builtIn);
  }

  @ParameterizedTest
  @CsvSource({
    "freestyle, freestyle",
    "standard, standard",
    "renju, renju",
    "omok, omok",
    "caro, caro",
    "caro-overline, caro"
  })
  void eachRuleGetsTheWeightsThatWereFittedToIt(String rule, String name) throws IOException {
    Position position = Game.start(Rules.parse(rule)).play("c3 d4 c5 e3").position();
    try (InputStream file = Weights.class.getResourceAsStream("network/" + name + ".weights")) {
      assertThat(linesOf(Engine.create(), position))
          .isEqualTo(linesOf(engineWith(Weights.read(file)), position));
    }
  }

  @Test
  void otherRunLengthsHaveNoBuiltInNetwork() {
    Position six = Game.start(Rules.parse("run=6")).play("h8 i9").position();

    assertThat(linesOf(Engine.create(), six)).isEqualTo(linesOf(engineWith(Weights.none()), six));
  }

  @Test
  void refusesAFileThatIsNotWholeWeights() throws IOException {
    byte[] flipped = builtInFile();
    flipped[flipped.length / 2] ^= 1;
    byte[] later = builtInFile();
    later[5] = 5;
    Parameters notANumber = new Parameters(NetworkShape.USUAL);
    notANumber.heads[1].value.weights[0] = Float.NaN;

    assertRefused(new byte[0], "not a file of weights");
    assertRefused("(;GM[4]FF[4];B[hh])".getBytes(US_ASCII), "not a file of weights");
    assertRefused(flipped, "the weights are damaged or cut off");
    assertRefused(Arrays.copyOf(builtInFile(), 5000), "the weights are damaged or cut off");
    assertRefused(later, "the weights have format 5, and this release reads up to 4");
    assertRefused(
        new WeightsFile(Rules.renju(), notANumber).toBytes(),
        "the weights are malformed: a number is out of range");
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Path file = Files.write(folder.resolve("bad.weights"), bytes);
    assertThatIOException()
        .isThrownBy(() -> Weights.read(new ByteArrayInputStream(bytes)))
        .withMessage(cause);
    assertThatIOException().isThrownBy(() -> Weights.read(file)).withMessage(file + ": " + cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "engine:| no setting ''",
        "engine:depth=3| no setting 'depth=3'",
        "engine:threads=many| whole number, not 'many'",
        "engine:threads=0| at least 1, not 0",
        "engine:threads=1,threads=2| threads is given twice",
        "engine:weights=| need a file, or none",
        "engine:weights=absent.weights| absent.weights: no such file"
      })
  void refusesABadSetting(String name, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Strategies.named(name))
        .withMessageContaining(cause);
  }

  private static byte[] builtInFile() throws IOException {
    Rules rules = Rules.freestyle();
    return new WeightsFile(rules, BuiltInWeights.closestTo(rules).orElseThrow()).toBytes();
  }

  private static Engine engineWith(Weights weights) {
    return Engine.builder().weights(weights).build();
  }

  private static Engine named(String name) {
    return (Engine) Strategies.named(name).get();
  }

  private static List<Line> linesOf(Engine engine, Position position) {
    try (engine) {
      return engine.analyze(SearchContext.of(position, Limits.nodes(2000)).withLines(3)).lines();
    }
  }
}
