package dev.gomoku.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.primitives.Ints;
import dev.gomoku.core.support.TextLimit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Rules as one word of text, for command lines and stored files. */
final class RulesText {
  private static final ImmutableBiMap<String, Rules> PRESETS =
      ImmutableBiMap.of(
          "freestyle", Rules.freestyle(),
          "standard", Rules.standard(),
          "renju", Rules.renju(),
          "caro", Rules.caro(),
          "caro-overline", Rules.caroOverline(),
          "omok", Rules.omok());
  private static final ImmutableBiMap<String, Overline> OVERLINES =
      ImmutableBiMap.of(
          "wins", Overline.WINS, "no-win", Overline.NO_WIN, "forbidden", Overline.FORBIDDEN);
  private static final ImmutableBiMap<String, Foul> FOULS =
      ImmutableBiMap.of(
          Foul.OVERLINE.id(), Foul.OVERLINE,
          Foul.DOUBLE_FOUR.id(), Foul.DOUBLE_FOUR,
          Foul.DOUBLE_THREE.id(), Foul.DOUBLE_THREE);

  private RulesText() {}

  static String format(Rules rules) {
    String preset = PRESETS.inverse().get(rules);
    if (preset != null) {
      return preset;
    }
    List<String> settings = new ArrayList<>();
    settings.add("run=" + rules.runLength());
    for (Side side : Side.values()) {
      if (rules.overline(side) == Overline.NO_WIN) {
        settings.add(side.id() + "-overline=no-win");
      }
      if (!rules.forbidden(side).isEmpty()) {
        settings.add(
            side.id()
                + "-forbid="
                + rules.forbidden(side).stream().map(Foul::id).collect(Collectors.joining("+")));
      }
    }
    if (rules.blockedEnds()) {
      settings.add("blocked-ends");
    }
    return String.join(",", settings);
  }

  static Rules parse(String text) {
    TextLimit.check(text.length(), "the name of the rules");
    String id = text.trim().toLowerCase(Locale.ROOT);
    Rules preset = PRESETS.get(id);
    if (preset != null) {
      return preset;
    }
    Rules.Builder builder = Rules.builder();
    Set<String> given = new HashSet<>();
    for (String setting : Splitter.on(',').trimResults().split(id)) {
      checkArgument(
          !PRESETS.containsKey(setting),
          "the preset %s takes no settings: house rules start from freestyle",
          setting);
      apply(setting, builder);
      checkNew(Splitter.on('=').splitToList(setting).get(0), given);
    }
    return builder.build();
  }

  /** One side's overline may follow that of both as an exception, but not be undone by it. */
  private static void checkNew(String key, Set<String> given) {
    checkArgument(given.add(key), "the rules give '%s' twice", key);
    for (Side side : Side.values()) {
      String own = side.id() + "-overline";
      checkArgument(
          !key.equals("overline") || !given.contains(own), "'overline' must come before '%s'", own);
    }
  }

  private static void apply(String setting, Rules.Builder builder) {
    if (setting.equals("blocked-ends")) {
      builder.blockedEnds(true);
      return;
    }
    int equals = setting.indexOf('=');
    String value = setting.substring(equals + 1);
    switch (setting.substring(0, Math.max(equals, 0))) {
      case "run" -> builder.runLength(runLength(value));
      case "overline" -> builder.overline(named(OVERLINES, value));
      case "black-overline" -> builder.overline(Side.BLACK, named(OVERLINES, value));
      case "white-overline" -> builder.overline(Side.WHITE, named(OVERLINES, value));
      case "forbid" -> builder.forbid(Side.BLACK, fouls(value)).forbid(Side.WHITE, fouls(value));
      case "black-forbid" -> builder.forbid(Side.BLACK, fouls(value));
      case "white-forbid" -> builder.forbid(Side.WHITE, fouls(value));
      default ->
          throw new IllegalArgumentException(
              "unknown rule "
                  + TextLimit.quote(setting)
                  + ": use "
                  + String.join(", ", PRESETS.keySet())
                  + ", or house rules such as run=4,overline=no-win");
    }
  }

  private static int runLength(String value) {
    Integer length = Ints.tryParse(value);
    if (length == null) {
      throw new IllegalArgumentException(
          "the run length must be from 3 to 6, not " + TextLimit.quote(value));
    }
    return length;
  }

  private static Foul[] fouls(String value) {
    List<Foul> fouls = new ArrayList<>();
    for (String name : Splitter.on('+').split(value)) {
      fouls.add(named(FOULS, name));
    }
    return fouls.toArray(new Foul[0]);
  }

  private static <T> T named(ImmutableBiMap<String, T> choices, String name) {
    T choice = choices.get(name);
    if (choice == null) {
      throw new IllegalArgumentException(
          TextLimit.quote(name) + " is not one of " + String.join(", ", choices.keySet()));
    }
    return choice;
  }
}
