package dev.gomoku.arena;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import dev.gomoku.ai.engine.kernel.KernelChoice;
import dev.gomoku.ai.engine.kernel.KernelFamily;
import dev.gomoku.core.support.Printable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What made some games. It is stored with them and shown in their reports, but does not decide
 * whether a run may be resumed or merged.
 *
 * @param version the library's
 * @param jvm its name, version and vendor
 * @param kernels {@code vector} or {@code scalar}: those that the JVM offered the engine's network
 * @param processor its model, the number of cores and the operating system
 * @param command the command line
 */
public record Provenance(
    String version, String jvm, String kernels, String processor, String command) {
  /** The system property by which a program gives its command line as the user would type it. */
  public static final String COMMAND_PROPERTY = "gomoku.command";

  private static final String UNKNOWN = "unknown";

  /** Stands for games that were stored without a provenance, as by a release before 0.3.0. */
  public static final Provenance NOT_RECORDED =
      new Provenance(UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN);

  private static final Supplier<String> PROCESSOR = Suppliers.memoize(Provenance::processorModel);

  /** Checks that nothing is null. */
  public Provenance {
    checkArgument(
        Stream.of(version, jvm, kernels, processor, command).allMatch(Objects::nonNull),
        "a part of madeBy is missing");
  }

  /**
   * Describes this process. Without {@link #COMMAND_PROPERTY}, the command is the main class or jar
   * with its arguments.
   */
  public static Provenance current() {
    return new Provenance(
        Optional.ofNullable(Provenance.class.getModule().getDescriptor())
            .flatMap(ModuleDescriptor::rawVersion)
            .or(() -> Optional.ofNullable(Provenance.class.getPackage().getImplementationVersion()))
            .orElse(UNKNOWN),
        "%s %s (%s)"
            .formatted(
                System.getProperty("java.vm.name"),
                Runtime.version(),
                System.getProperty("java.vendor")),
        KernelChoice.family().equals(KernelFamily.SCALAR) ? "scalar" : "vector",
        "%s (%s cores, %s %s)"
            .formatted(
                PROCESSOR.get(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch")),
        System.getProperty(COMMAND_PROPERTY, System.getProperty("sun.java.command", UNKNOWN)));
  }

  /** Linux and Windows tell the model. Elsewhere the architecture has to do. */
  private static String processorModel() {
    String otherwise = System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "unknown processor");
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse(otherwise);
    } catch (IOException | UncheckedIOException notLinux) {
      return otherwise;
    }
  }

  /** Returns all but the command as one line. */
  public String machine() {
    return equals(NOT_RECORDED)
        ? "a release that did not record it"
        : Printable.oneLine(
            "gomoku %s on %s, %s kernels, %s".formatted(version, jvm, kernels, processor));
  }

  /** Returns the {@link #machine} and the command as one line. */
  @Override
  public String toString() {
    return equals(NOT_RECORDED) ? machine() : machine() + ": " + Printable.oneLine(command);
  }
}
