package dev.gomoku.demo.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A value for every {@link Setting}. Immutable.
 *
 * @param entries the values as a file spells them, with any keys that this version does not know
 */
public record DemoSettings(Map<String, String> entries) {
  /** The settings of a first run. */
  public static final DemoSettings DEFAULTS = new DemoSettings(Map.of());

  /** Makes settings from a copy of the entries. */
  public DemoSettings {
    entries = Map.copyOf(entries);
  }

  /** Returns a setting's value; the initial one if its entry is missing or cannot be read. */
  public <T> T get(Setting<T> setting) {
    String text = entries.get(setting.key());
    return text != null && isValid(setting) ? setting.parse().apply(text) : setting.initial();
  }

  /** Returns these settings with one changed. */
  public <T> DemoSettings with(Setting<T> setting, T value) {
    Map<String, String> changed = new HashMap<>(entries);
    changed.put(setting.key(), setting.format().apply(value));
    return new DemoSettings(changed);
  }

  /** Returns these settings with the changes that lead from one state of others to the next. */
  public DemoSettings withChanges(DemoSettings before, DemoSettings after) {
    Map<String, String> changed = new HashMap<>(after.entries);
    changed.entrySet().removeAll(before.entries.entrySet());
    entries.forEach(changed::putIfAbsent);
    return new DemoSettings(changed);
  }

  /** Tells whether any of some settings has another value in {@code other}. */
  public boolean differs(DemoSettings other, List<Setting<?>> settings) {
    return settings.stream().anyMatch(setting -> !get(setting).equals(other.get(setting)));
  }

  /** Returns these settings without the entries that cannot be read. */
  DemoSettings valid() {
    Map<String, String> kept = new HashMap<>(entries);
    Setting.ALL.stream()
        .filter(setting -> !isValid(setting))
        .map(Setting::key)
        .forEach(kept::remove);
    return new DemoSettings(kept);
  }

  private boolean isValid(Setting<?> setting) {
    String text = entries.get(setting.key());
    try {
      return text == null || setting.parse().apply(text) != null;
    } catch (IllegalArgumentException unreadable) {
      return false;
    }
  }
}
