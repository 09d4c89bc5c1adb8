package dev.gomoku.cli.options;

import com.google.common.collect.Maps;
import dev.gomoku.ai.puzzle.Puzzle;
import dev.gomoku.ai.puzzle.Puzzles;
import dev.gomoku.core.support.TextLimit;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The mixin that says which puzzles are wanted, and how many. */
public final class PuzzleChoice {
  @Option(
      names = "--count",
      paramLabel = "N",
      description = "The most puzzles. Default: 10 built-in ones, or all that the INPUT has.")
  public @Nullable Integer count;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Seeds the pick, and the rating of new puzzles. Default: another pick in each run.")
  public @Nullable Long seed;

  @Option(names = "--rating", paramLabel = "ELO", description = "Pick puzzles near this rating.")
  @Nullable Integer rating;

  @Option(
      names = "--theme",
      paramLabel = "THEME",
      converter = ThemeName.class,
      description =
          "Only puzzles with this theme: fours, threats, quiet-move, four-three, double-three,"
              + " double-four, renju-trap, counter-four, under-threat or missed.")
  List<Puzzle.Theme> themes = new ArrayList<>();

  @Option(
      names = "--daily",
      paramLabel = "DATE",
      arity = "0..1",
      fallbackValue = "today",
      converter = Day.class,
      description = "The puzzle of a day such as 2030-01-31. Default: today, in UTC.")
  @Nullable LocalDate day;

  @Option(names = "--id", paramLabel = "ID", description = "The puzzle that has this id.")
  @Nullable String id;

  static final class ThemeName implements ITypeConverter<Puzzle.Theme> {
    @Override
    public Puzzle.Theme convert(String text) {
      Map<String, Puzzle.Theme> themes =
          Maps.uniqueIndex(List.of(Puzzle.Theme.values()), Puzzle.Theme::id);
      Puzzle.Theme theme = themes.get(text.toLowerCase(Locale.ROOT));
      if (theme == null) {
        throw new TypeConversionException(
            TextLimit.quote(text) + " is not one of " + String.join(", ", themes.keySet()));
      }
      return theme;
    }
  }

  static final class Day implements ITypeConverter<LocalDate> {
    @Override
    public LocalDate convert(String text) {
      try {
        return text.equals("today") ? LocalDate.now(ZoneOffset.UTC) : LocalDate.parse(text);
      } catch (DateTimeParseException e) {
        throw new TypeConversionException(TextLimit.quote(text) + " is no date such as 2030-01-31");
      }
    }
  }

  /** Returns what is wrong with the options, if anything is. */
  public Optional<String> problem() {
    if (count != null && count < 1) {
      return Optional.of("--count must be at least 1, not " + count);
    }
    return Stream.of(rating, day, id).filter(Objects::nonNull).count() > 1
        ? Optional.of("give only one of --rating, --daily and --id")
        : Optional.empty();
  }

  /** Tells whether a pick needs to know all the puzzles first. */
  public boolean needsAll() {
    return rating != null || day != null || id != null;
  }

  public boolean hasId() {
    return id != null;
  }

  public boolean accepts(Puzzle puzzle) {
    return puzzle.themes().containsAll(themes) && (id == null || puzzle.id().equalsIgnoreCase(id));
  }

  /** Returns at most so many of the puzzles that the options accept. */
  public List<Puzzle> pick(Puzzles all, int most) {
    Puzzles left = all.filter(this::accepts);
    long first = seed == null ? ThreadLocalRandom.current().nextLong() : seed;
    if (day != null && !left.all().isEmpty()) {
      return List.of(left.daily(day));
    }
    if (rating == null) {
      return left.shuffled(first).stream().limit(most).toList();
    }
    List<Puzzle> picked = new ArrayList<>();
    while (picked.size() < most && !left.all().isEmpty()) {
      Puzzle next = left.near(rating, first + picked.size());
      picked.add(next);
      left = left.filter(puzzle -> !puzzle.equals(next));
    }
    return picked;
  }
}
