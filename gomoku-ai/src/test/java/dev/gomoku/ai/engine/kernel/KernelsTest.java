package dev.gomoku.ai.engine.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.gomoku.ai.engine.evaluation.Evaluation;
import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.PlainEvaluation;
import dev.gomoku.ai.engine.network.PlainNetwork;
import dev.gomoku.ai.engine.network.RandomSearchPath;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The vector kernels give what the scalar ones do, bit for bit. */
class KernelsTest {
  @Property(tries = 12, seed = "3", shrinking = ShrinkingMode.OFF)
  void inASearch(@ForAll long seed) {
    Random random = new Random(seed);
    RandomSearchPath path = new RandomSearchPath(random);
    Parameters parameters = anyParameters(random);
    KernelFamily family = BothKernels.vector();
    Evaluation scalar =
        parameters.packFor(path.board.rules(), () -> KernelFamily.SCALAR).apply(path.board);
    Evaluation vector = parameters.packFor(path.board.rules(), () -> family).apply(path.board);
    Evaluation changing =
        parameters
            .packFor(path.board.rules(), () -> random.nextBoolean() ? family : KernelFamily.SCALAR)
            .apply(path.board);

    path.follow(
        List.of(scalar, vector, changing),
        () -> assertThat(vector.score()).isEqualTo(scalar.score()).isEqualTo(changing.score()),
        () -> assertThat(path.ranks(vector)).isEqualTo(path.ranks(scalar)));
  }

  /** Usual ones, or ones that take every whole number to the end of its range. */
  private static Parameters anyParameters(Random random) {
    Parameters parameters = new Parameters(PlainNetwork.anyShape(random));
    switch (random.nextInt(4)) {
      case 0 -> parameters.rows().forEach(row -> Arrays.fill(row, Coefficients.LARGEST));
      case 1 -> PlainEvaluation.randomised(parameters, Coefficients.LARGEST, random);
      default -> PlainEvaluation.randomised(parameters, 0.3f, random);
    }
    return parameters;
  }

  @Test
  void onTheLargestSumsAndWeights() {
    int largest = NetworkShape.USUAL.largestRegionWeight();
    long[] sums = new long[36 * Widths.BLOCK_WORDS];
    Arrays.fill(sums, 0xFA00_FA00_FA00_FA00L); // 64,000 in each lane
    int[] weights = new int[Widths.CHANNEL_BLOCK * Widths.UNIT_BLOCK];
    Arrays.setAll(weights, i -> i % 3 == 0 ? largest : -largest);
    for (int channel = 0; channel < Widths.CHANNEL_BLOCK; channel++) {
      weights[channel * Widths.UNIT_BLOCK] = -largest;
      weights[channel * Widths.UNIT_BLOCK + 1] = largest;
    }
    RegionLayer layer = new RegionLayer(weights, new int[Widths.UNIT_BLOCK]);

    for (KernelFamily family : List.of(KernelFamily.SCALAR, BothKernels.vector())) {
      float[] totals = new float[NetworkShape.USUAL.pooled()];
      family
          .newKernels(Widths.CHANNEL_BLOCK, Widths.UNIT_BLOCK)
          .poolRegions(sums, 0, (1L << 36) - 1, layer, totals);

      assertThat(totals[0]).isZero();
      assertThat(totals[1]).isEqualTo((float) (36L * 32 * 1000 * 1023));
      assertThat(totals[Widths.UNIT_BLOCK]).isEqualTo(36 * 64_000f);
    }
  }

  /** A JVM has one width of vector, and interprets code before it compiles it. */
  @ParameterizedTest
  @CsvSource({
    "-XX:MaxVectorSize=64, vector",
    "-XX:MaxVectorSize=16, vector",
    "-Dgomoku.vector=false, scalar"
  })
  void aSeededSearchIsTheSameInAnotherJvm(String option, String kernel) throws Exception {
    assumeFalse(System.getProperty("java.vendor").contains("Graal"), "it may not compile vectors");

    assertThat(
            runSearch(
                "--add-modules=jdk.incubator.vector", "-XX:+IgnoreUnrecognizedVMOptions", option))
        .isEqualTo(kernel + " " + SeededSearch.result());
  }

  @Test
  void withoutTheModuleTheSearchIsScalar() throws Exception {
    assertThat(runSearch()).isEqualTo("scalar " + SeededSearch.result());
  }

  private static String runSearch(String... options) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-XX:+UseSerialGC");
    command.addAll(List.of(options));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), SeededSearch.class.getName()));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }
}
