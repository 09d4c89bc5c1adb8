package dev.gomoku.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Diagram;
import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Rules;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Events;

/** Runs a contract as a user's build would, and reads what it reports. */
final class ContractFailures {
  /** Marks a contract that is meant to fail, which the build must not run by itself. */
  static final String TAG = "faulty";

  private static final Pattern COMMAND =
      Pattern.compile("(?m)^gomoku judge --rule (\\S+) --size (\\S+) '([^']*)'$");

  private ContractFailures() {}

  static Class<? extends Contract> nested(Class<?> outer, String name)
      throws ClassNotFoundException {
    return Class.forName(outer.getName() + "$" + name).asSubclass(Contract.class);
  }

  /** Returns the message of a property that has to fail. */
  static String of(Class<? extends Contract> contract, String property) {
    Throwable error =
        run(contract, property).orElseThrow(() -> new AssertionError(contract + " is not caught"));
    assertThat(error).isInstanceOf(AssertionError.class);
    return error.getMessage();
  }

  /** Returns what a property throws, if it fails. */
  static Optional<Throwable> run(Class<? extends Contract> contract, String property) {
    Method method =
        Stream.of(contract.getMethods())
            .filter(each -> each.getName().equals(property))
            .findAny()
            .orElseThrow();
    Events tests =
        EngineTestKit.engine("jqwik")
            .selectors(DiscoverySelectors.selectMethod(contract, method))
            .configurationParameter("jqwik.database", "")
            .configurationParameter("jqwik.reporting.usejunitplatform", "true")
            .execute()
            .testEvents();
    tests.assertStatistics(counts -> counts.started(1).aborted(0));
    return tests.failed().stream()
        .findFirst()
        .flatMap(event -> event.getRequiredPayload(TestExecutionResult.class).getThrowable());
  }

  /** Reads the command in a message as {@code gomoku judge} does. */
  static Game gameIn(String message) {
    Matcher command = COMMAND.matcher(message);
    assertThat(command.find()).as(message).isTrue();
    Game game =
        Notation.parseGame(
            command.group(3), Rules.parse(command.group(1)), BoardSize.parse(command.group(2)));
    assertThat(message).contains(Diagram.of(game));
    return game;
  }
}
