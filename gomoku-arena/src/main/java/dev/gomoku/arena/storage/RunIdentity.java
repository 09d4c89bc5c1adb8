package dev.gomoku.arena.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.gomoku.ai.Limits;
import dev.gomoku.arena.fingerprint.Fingerprint;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a run's games. How many of them are wanted is no part of it.
 *
 * @param fingerprints null if release 0.1.0 or 0.2.0 began the run, since those stored none
 */
public record RunIdentity(
    RunKind kind, ObjectNode settings, @Nullable List<Fingerprint> fingerprints) {
  /** Returns the settings of one strategy against itself, for the caller to add its own to. */
  public static ObjectNode settingsOf(
      String strategy, Rules rules, BoardSize size, Limits limits, long seed) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("strategy", strategy)
        .put("rule", rules.id())
        .put("size", size.toString())
        .put("millis", limits.moveTime().map(Duration::toMillis).orElse(null))
        .put("nodes", limits.maxNodes().isPresent() ? limits.maxNodes().getAsLong() : null)
        .put("depth", limits.maxDepth().isPresent() ? limits.maxDepth().getAsInt() : null)
        .put("seed", seed);
  }

  /** Returns what each part of the run carries. Stored parts depend on how this is computed. */
  public String digest() {
    Hasher hasher = Hashing.sha256().newHasher().putString(kind + "\0", UTF_8);
    add(settings, hasher);
    if (fingerprints != null) {
      fingerprints.forEach(one -> hasher.putString(one.sha256(), UTF_8));
    }
    return hasher.hash().toString();
  }

  private static void add(JsonNode value, Hasher hasher) {
    if (value.isObject()) {
      for (String name : ImmutableList.sortedCopyOf(value::fieldNames)) {
        add(value.get(name), hasher.putString(name + "\0", UTF_8));
      }
    } else if (value.isArray()) {
      value.forEach(element -> add(element, hasher));
    } else {
      hasher.putString(textOf(value) + "\0", UTF_8);
    }
  }

  /** A number has one spelling here, whatever its type and the version of Java. */
  private static String textOf(JsonNode value) {
    return value.isFloatingPointNumber() && Double.isFinite(value.doubleValue())
        ? new BigDecimal(value.doubleValue()).toPlainString()
        : value.isNull() || value.isMissingNode() ? "unset" : value.asText();
  }

  /** Refuses this stored identity unless it is the wanted one, and names the first difference. */
  void requireSameAs(RunIdentity wanted, Path file) throws RunRefusal {
    Optional<String> difference = differenceFrom(wanted);
    if (difference.isPresent()) {
      throw refusal(file, kind.toString(), difference.get());
    }
  }

  static RunRefusal refusal(Path file, String kind, String difference) {
    return new RunRefusal(
        file + " holds another " + kind + ": " + difference + ". Use the same, or another folder");
  }

  Optional<String> differenceFrom(RunIdentity wanted) {
    return difference("", settings, wanted.settings).or(() -> changedFile(wanted.fingerprints));
  }

  private Optional<String> changedFile(@Nullable List<Fingerprint> wanted) {
    if (fingerprints == null || wanted == null) {
      return Optional.empty();
    }
    for (int i = 0; i < Math.max(fingerprints.size(), wanted.size()); i++) {
      if (i == wanted.size()
          || i == fingerprints.size()
          || !fingerprints.get(i).sha256().equals(wanted.get(i).sha256())) {
        return Optional.of(
            fingerprints.size() > wanted.size()
                ? "it was also played with " + fingerprints.get(i).of()
                : fingerprints.size() < wanted.size()
                    ? "it was played without " + wanted.get(i).of()
                    : wanted.get(i).of() + " has changed since it was played");
      }
    }
    return Optional.empty();
  }

  private static Optional<String> difference(String path, JsonNode found, JsonNode wanted) {
    if (found.isObject() && wanted.isObject()) {
      Set<String> names = Sets.newLinkedHashSet(found::fieldNames);
      wanted.fieldNames().forEachRemaining(names::add);
      String prefix = path.isEmpty() ? "" : path + ".";
      return names.stream()
          .flatMap(name -> difference(prefix + name, found.path(name), wanted.path(name)).stream())
          .findFirst();
    }
    if (found.isArray() && wanted.isArray()) {
      return found.size() != wanted.size()
          ? Optional.of("it has " + found.size() + " " + path + ", not " + wanted.size())
          : IntStream.range(0, found.size())
              .boxed()
              .flatMap(i -> difference(path + "[" + i + "]", found.get(i), wanted.get(i)).stream())
              .findFirst();
    }
    return textOf(found).equals(textOf(wanted))
        ? Optional.empty()
        : Optional.of("its " + path + " is " + show(found) + ", not " + show(wanted));
  }

  private static String show(JsonNode value) {
    return value.isContainerNode() || value.isNumber() ? value.toString() : textOf(value);
  }

  /**
   * Says why games that are stored under this identity may be another strategy's, if they may.
   *
   * @param unknown the strategies whose code has no fingerprint
   */
  public Optional<String> doubt(List<String> unknown) {
    if (fingerprints == null) {
      return Optional.of(
          "a release before 0.3.0 began the run and stored no fingerprints, so nothing shows whether a strategy has changed since");
    }
    return unknown.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the code of "
                + String.join(" and ", unknown)
                + " has no fingerprint, so nothing shows whether it has changed since");
  }

  /**
   * Returns the warning that a {@link #doubt} calls for, which is none unless games were stored.
   */
  public static List<String> warnings(long resumedGames, Optional<String> doubt) {
    return doubt
        .filter(reason -> resumedGames > 0)
        .map(
            reason ->
                String.format(
                    Locale.ROOT,
                    "%,d of the games came from the folder unchecked: %s.",
                    resumedGames,
                    reason))
        .stream()
        .toList();
  }
}
