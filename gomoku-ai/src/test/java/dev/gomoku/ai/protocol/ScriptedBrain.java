package dev.gomoku.ai.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A brain in the form of a shell script, which answers as it is told to and logs what it hears. */
final class ScriptedBrain {
  private final Path folder;

  ScriptedBrain(Path folder) {
    this.folder = folder;
  }

  /** Returns a brain that runs {@code onMove} for each request for a move. */
  OutsideBrain.Builder moving(String onMove) throws IOException {
    return handling(Map.of("BEGIN|TURN*|DONE", onMove));
  }

  /** Returns a brain that runs shell commands for lines that match shell patterns. */
  OutsideBrain.Builder handling(Map<String, String> handlers) throws IOException {
    StringBuilder cases = new StringBuilder();
    handlers.forEach((pattern, commands) -> cases.append(pattern + ") " + commands + " ;;\n"));
    String script =
        """
        echo $$ >> pids
        cr=$(printf '\\r')
        n=0
        while read -r line; do
          line=${line%%"$cr"}
          [ "$line" = ABOUT ] || echo "$line" >> heard
          case $line in
            %s
            ABOUT) echo 'name="scripted"' ;;
            START*|RECTSTART*|RESTART) echo OK ;;
            END) exit ;;
          esac
        done
        """
            .formatted(cases);
    Files.writeString(folder.resolve("a brain.sh"), script, UTF_8);
    return OutsideBrain.builder("sh 'a brain.sh'").directory(folder);
  }

  /** Returns the lines that it was sent, ABOUT left out. */
  List<String> heard() throws IOException {
    return Files.readAllLines(folder.resolve("heard"));
  }

  List<String> heardWithoutInfo() throws IOException {
    return heard().stream().filter(line -> !line.startsWith("INFO")).toList();
  }

  /** Returns its processes' ids, and any that a handler has added to the file "pids". */
  List<Long> pids() throws IOException {
    return Files.readAllLines(folder.resolve("pids")).stream().map(Long::valueOf).toList();
  }
}
