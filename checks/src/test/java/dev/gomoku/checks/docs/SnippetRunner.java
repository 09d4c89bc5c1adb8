package dev.gomoku.checks.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.function.Executable;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Compiles and runs the snippets of one page, in their order. */
final class SnippetRunner {
  private static final byte[] REFEREES_REQUESTS = "START 15\nBEGIN\n".getBytes(UTF_8);

  private final Path folder;
  private Program program = Program.EMPTY;

  SnippetRunner(Path folder) {
    this.folder = folder;
  }

  /** Throws unless the snippet does what its page says. */
  void check(Snippet snippet) throws Throwable {
    program = program.plus(snippet.code());
    URL[] classes = {compile().toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
      Class<?> entry = loader.loadClass(program.entry());
      String printed = printedBy(() -> run(entry, snippet.fails()));
      snippet.output().ifPresent(shown -> assertThat(printed).isEqualToNormalizingNewlines(shown));
    }
  }

  private Path compile() throws IOException {
    Path out = Files.createTempDirectory(folder, "snippet");
    List<String> arguments =
        new ArrayList<>(List.of("--release", "17", "-encoding", "UTF-8", "-proc:none"));
    for (Map.Entry<String, String> source : program.sources().entrySet()) {
      Path file = out.resolve(source.getKey() + ".java");
      arguments.add(Files.writeString(file, source.getValue()).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(status).withFailMessage("does not compile:%n%s", errors.toString(UTF_8)).isZero();
    return out;
  }

  private static void run(Class<?> entry, boolean fails) throws Throwable {
    Optional<Method> main =
        Stream.of(entry.getMethods()).filter(method -> method.getName().equals("main")).findAny();
    if (main.isPresent()) {
      try {
        main.get().setAccessible(true);
        main.get().invoke(null, (Object) new String[0]);
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    } else if (Givens.class.isAssignableFrom(entry)) {
      try (Givens fragment = (Givens) entry.getConstructor().newInstance()) {
        fragment.run();
      }
    } else {
      runTestsOf(entry, fails);
    }
  }

  private static void runTestsOf(Class<?> type, boolean fails) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(type))
                .configurationParameter("jqwik.database", "")
                .build(),
            listener);
    List<Throwable> failures =
        listener.getSummary().getFailures().stream()
            .map(TestExecutionSummary.Failure::getException)
            .toList();
    if (fails) {
      assertThat(failures).isNotEmpty().allMatch(AssertionError.class::isInstance);
    } else {
      assertThat(failures).isEmpty();
    }
    if (type.getName().matches(".*(Test|Properties)")) {
      assertThat(listener.getSummary().getTestsStartedCount()).as("tests run").isPositive();
    }
  }

  private static String printedBy(Executable code) throws Throwable {
    InputStream in = System.in;
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(REFEREES_REQUESTS));
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      code.execute();
    } finally {
      System.setIn(in);
      System.setOut(out);
    }
    return printed.toString(UTF_8);
  }
}
