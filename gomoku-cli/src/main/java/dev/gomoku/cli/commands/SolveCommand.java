package dev.gomoku.cli.commands;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.solver.Proof;
import dev.gomoku.ai.solver.Solution;
import dev.gomoku.ai.solver.Solver;
import dev.gomoku.cli.input.InputGame;
import dev.gomoku.cli.options.Converters;
import dev.gomoku.cli.options.LimitOptions;
import dev.gomoku.cli.output.JsonObject;
import dev.gomoku.cli.output.SolveReport;
import dev.gomoku.core.Position;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordFormat;
import dev.gomoku.core.records.RecordWriter;
import dev.gomoku.core.records.Records;
import dev.gomoku.core.support.FileKind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gomoku solve}. */
@Command(
    description = "Prove a forced win for the side to move, or that there is none.",
    footer =
        "%nThe time is 10s, unless --time or --nodes is given. With --depth, only a win whose five comes within so many plies is looked for.")
@SuppressWarnings("NullAway.Init") // run() makes the solver and the limits.
final class SolveCommand extends PerGameCommand<SolveReport> {
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
  private static final String STANDARD_OUTPUT = "-";
  private static final FileKind PROOFS =
      new FileKind("a file of proofs", "\\(;FF\\[4]GM\\[4][^;]*]\\s*PROOF\\[");

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description =
          "The kind of win: vcf, by continuous fours; vct, by continuous threats; quiet, by threats"
              + " and the quiet moves that the engine sees (default); or any, by any moves, which suits a --depth.")
  Solver.Mode mode = Solver.Mode.QUIET;

  @Mixin LimitOptions limitOptions = new LimitOptions();

  @Option(names = "--shortest", description = "Find the shortest win, which takes longer.")
  boolean shortest;

  @Option(
      names = "--proof",
      paramLabel = "FILE",
      arity = "0..1",
      fallbackValue = STANDARD_OUTPUT,
      description = "Save the proofs as SGF. Without a FILE they are printed with the answers.")
  @Nullable String proofs;

  @Option(
      names = "--check",
      description = "Do not search: verify each INPUT, a saved proof, against every defence.")
  boolean check;

  @Option(
      names = "--hash",
      paramLabel = "SIZE",
      converter = Converters.Bytes.class,
      description = "The table's size. Default: 16MB.")
  @Nullable Long hash;

  private Solver solver;
  private Limits limits;
  private @Nullable RecordWriter file;
  private boolean hasSaved;

  @Override
  boolean mayUseNetwork() {
    return !check && (mode == Solver.Mode.VCT || mode == Solver.Mode.QUIET);
  }

  @Override
  int run() {
    limits = limits();
    solver = hash == null ? Solver.create() : Solver.builder().tableBytes(hash).build();
    if (check && (shortest || proofs != null)) {
      throw usageError("--check does not search, so it takes neither --shortest nor --proof");
    }
    try {
      return proofs == null || proofs.equals(STANDARD_OUTPUT)
          ? super.run()
          : runAndSave(Path.of(proofs));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Limits limits() {
    Limits given = limitOptions.given();
    // A depth says which wins count, and does little to bound the work.
    boolean bounded = given.moveTime().isPresent() || given.maxNodes().isPresent();
    return bounded ? given : given.withTime(DEFAULT_TIME);
  }

  private int runAndSave(Path path) throws IOException {
    guard("--proof").checkFile(path, PROOFS);
    try (RecordWriter writer = RecordWriter.toFile(path, RecordFormat.SGF)) {
      file = writer;
      int status = super.run();
      if (hasSaved) {
        writer.commit();
      } else {
        terminal().error(path + " was not written, as no win was proved");
      }
      return status;
    }
  }

  @Override
  SolveReport examine(InputGame input) {
    if (check) {
      Proof proof = Proof.fromRecord(input.record());
      Optional<String> flaw = proof.findFlaw();
      if (flaw.isPresent()) {
        throw new IllegalArgumentException("the proof fails at " + flaw.get());
      }
      return new SolveReport.Verified(proof);
    }
    Position position = input.unfinishedGame().position();
    // A new rule's tables are built here, so that they take none of the position's time.
    solver.solve(position, mode, Limits.nodes(1));
    Solution solution =
        shortest
            ? solver.solveShortest(position, mode, limits)
            : solver.solve(position, mode, limits);
    Optional<GameRecord> record =
        proofs == null ? Optional.empty() : solution.proof().map(Proof::toRecord);
    record.ifPresent(this::save);
    String sgf = file == null ? record.map(Records::toSgf).orElse("") : "";
    return new SolveReport.Searched(position.toMove(), mode, shortest, solution, sgf);
  }

  private void save(GameRecord proof) {
    if (file != null) {
      try {
        file.write(proof);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      hasSaved = true;
    }
  }

  @Override
  String toText(InputGame input, SolveReport report) {
    return report.toText();
  }

  @Override
  void addJson(InputGame input, SolveReport report, JsonObject object) {
    report.addJson(object);
  }
}
