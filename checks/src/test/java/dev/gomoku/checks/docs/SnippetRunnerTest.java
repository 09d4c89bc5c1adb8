package dev.gomoku.checks.docs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A page that is wrong does not pass. */
class SnippetRunnerTest {
  @TempDir Path folder;

  @Test
  void codeThatDoesNotCompile() {
    assertFails("```java\ngame.fly();\n```", "fly");
  }

  @Test
  void aClassThatLacksAnImport() {
    assertFails("```java\nimport java.util.List;\nclass Mine { Game game; }\n```", "class Game");
  }

  @Test
  void codeThatThrows() {
    assertFails("```java\ngame.play(\"h8\");\n```", "occupied");
  }

  @Test
  void otherOutput() {
    assertFails("```java\nSystem.out.println(61);\n```\n```sh\nrun\n```\n```\n62\n```", "62");
  }

  @Test
  void anotherValue() {
    assertFails("```java\ngame.ply();  // => 62\n```", "62");
  }

  @Test
  void aTestThatFails() {
    assertFails("```java\nclass MyTest { @Example boolean no() { return false; } }\n```", "empty");
  }

  @Test
  void aTestThatIsShownFailingAndPasses() {
    assertFails("```java fails\nclass MyTest { @Example void yes() {} }\n```", "not to be empty");
  }

  private void assertFails(String markdown, String message) {
    Snippet snippet = Page.parse(Path.of("page.md"), markdown).snippets().get(0);
    assertThatThrownBy(() -> new SnippetRunner(folder).check(snippet))
        .hasMessageContaining(message);
  }
}
