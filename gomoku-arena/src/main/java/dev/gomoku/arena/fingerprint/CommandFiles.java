package dev.gomoku.arena.fingerprint;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fingerprints an outside brain: its program, and the files that its command line names. */
final class CommandFiles {
  private static final ImmutableSet<String> CLASS_PATH_OPTIONS =
      ImmutableSet.of("-cp", "-classpath", "--class-path");

  /** A brain writes its log, so that changes with every game. */
  private static final Pattern LOG = Pattern.compile("(?is)--?log([-_]?file)?[ =].*|.*\\.log");

  private static final Splitter PATHS = Splitter.on(File.pathSeparatorChar).omitEmptyStrings();

  private CommandFiles() {}

  static List<Fingerprint> of(List<String> command, Path runFolder) throws IOException {
    List<Fingerprint> found = new ArrayList<>();
    Optional<File> program = program(command.get(0));
    if (program.isPresent()) {
      found.add(Fingerprint.ofFile(program.get().toPath()));
    }
    for (int i = 1; i < command.size(); i++) {
      String word = command.get(i);
      String before = command.get(i - 1);
      if (CLASS_PATH_OPTIONS.contains(before) || before.equals("-jar")) {
        for (File entry : classPath(word)) {
          found.add(ClassPathEntries.of(entry.toPath(), runFolder));
        }
      } else if (!isLog(before, word)) {
        // File takes any word, where Path throws for some.
        File file =
            new File(word).isFile()
                ? new File(word)
                : new File(word.substring(word.indexOf('=') + 1));
        if (file.isFile()) {
          found.add(Fingerprint.ofFile(file.toPath()));
        }
      }
    }
    return found;
  }

  private static boolean isLog(String before, String word) {
    return LOG.matcher(word).matches()
        || (!before.contains("=") && LOG.matcher(before + " " + word).matches());
  }

  /** Returns nothing for a program that is missing, which the first game reports. */
  private static Optional<File> program(String name) {
    Stream<File> places =
        new File(name).getParent() != null
            ? Stream.empty()
            : PATHS
                .splitToStream(Strings.nullToEmpty(System.getenv("PATH")))
                .map(folder -> new File(folder, name));
    return Stream.concat(places, Stream.of(new File(name)))
        .flatMap(file -> Stream.of(file, new File(file + ".exe")))
        .filter(file -> file.isFile() && file.canExecute() && file.canRead())
        .findFirst();
  }

  private static List<File> classPath(String word) {
    return PATHS
        .splitToStream(word)
        .map(File::new)
        .flatMap(
            entry ->
                entry.getName().equals("*")
                    ? jarsIn(entry.getAbsoluteFile().getParentFile())
                    : Stream.of(entry))
        .filter(File::exists)
        .toList();
  }

  private static Stream<File> jarsIn(File folder) {
    File[] jars = folder.listFiles(file -> file.getName().endsWith(".jar"));
    return jars == null ? Stream.empty() : Arrays.stream(jars).sorted();
  }
}
