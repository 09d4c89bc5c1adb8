package dev.gomoku.ai;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Factories by name, in any letter case. */
final class Registry<T> {
  private final String noun;
  private final Map<String, List<Supplier<T>>> factories = new LinkedHashMap<>();

  Registry(String noun) {
    this.noun = noun;
  }

  void add(String name, Supplier<T> factory) {
    factories.computeIfAbsent(keyOf(name), unused -> new ArrayList<>()).add(factory);
  }

  boolean has(String name) {
    return factories.containsKey(keyOf(name));
  }

  List<String> names() {
    return ImmutableList.copyOf(factories.keySet());
  }

  Supplier<T> find(String name) {
    List<Supplier<T>> found = factories.get(keyOf(name));
    if (found == null) {
      throw new IllegalArgumentException(
          "no " + noun + " is named '" + name + "': use " + String.join(", ", names()));
    }
    if (found.size() > 1) {
      throw new IllegalArgumentException("more than one " + noun + " is named '" + name + "'");
    }
    return found.get(0);
  }

  private static String keyOf(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
