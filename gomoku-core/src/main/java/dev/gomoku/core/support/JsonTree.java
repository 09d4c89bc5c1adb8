package dev.gomoku.core.support;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value's JSON as plain maps and lists, for our modules that have no Jackson mapper. The method
 * that writes a value is private, so its class hands it in while it is initialized, which is before
 * any such value exists.
 */
public final class JsonTree {
  private static final Map<Class<?>, Function<Object, JsonFields>> WRITERS =
      new ConcurrentHashMap<>();

  private static final Map<Class<?>, Function<JsonInput, ?>> READERS = new ConcurrentHashMap<>();

  private JsonTree() {}

  /** Takes a final class's {@code @JsonValue} and {@code @JsonCreator} methods. */
  public static <T> void define(
      Class<T> type, Function<T, JsonFields> writer, Function<JsonInput, T> reader) {
    define(type, writer);
    READERS.put(type, reader);
  }

  /** Reads a value of a class that has been initialized, and was defined with a reader. */
  public static <T> T read(Class<T> type, JsonInput json) {
    Function<JsonInput, ?> reader = READERS.get(type);
    checkArgument(reader != null, "no JSON reader is defined for %s", type);
    return type.cast(reader.apply(json));
  }

  /** Takes a final class's {@code @JsonValue} method. */
  public static <T> void define(Class<T> type, Function<T, JsonFields> writer) {
    WRITERS.put(type, value -> writer.apply(type.cast(value)));
  }

  /**
   * Returns the fields in order, in a new map. Each is null, a string, a boolean, a number, a list
   * or such a map.
   *
   * @throws IllegalArgumentException if the value's class has not been {@linkplain #define defined}
   */
  public static Map<String, @Nullable Object> of(Object value) {
    Map<String, @Nullable Object> tree = new LinkedHashMap<>();
    fieldsOf(value).asMap().forEach((name, field) -> tree.put(name, branch(field)));
    return tree;
  }

  private static JsonFields fieldsOf(Object value) {
    if (value instanceof JsonFields fields) {
      return fields;
    }
    Function<Object, JsonFields> writer = WRITERS.get(value.getClass());
    checkArgument(writer != null, "no JSON object is defined for %s", value.getClass());
    return writer.apply(value);
  }

  private static @Nullable Object branch(@Nullable Object value) {
    if (value instanceof List<?> items) {
      List<@Nullable Object> branches = new ArrayList<>();
      items.forEach(item -> branches.add(branch(item)));
      return branches;
    }
    return value == null
            || value instanceof Map
            || value instanceof String
            || value instanceof Number
            || value instanceof Boolean
        ? value
        : of(value);
  }
}
