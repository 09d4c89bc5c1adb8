package dev.gomoku.core.support;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The JSON object that a value writes. A value returns one from a private {@code @JsonValue}
 * method, and reads itself from a {@link JsonInput} in a private {@code @JsonCreator}. So no name
 * comes from reflection, and no setting of a mapper changes or drops a field.
 *
 * <p>Use Jackson's annotations without arguments. With any, a user's compiler would warn where
 * Jackson is absent.
 */
public final class JsonFields {
  static final String VERSION_FIELD = "version";
  static final int VERSION = 1;

  // The annotations are on the field, so that a mapper that sees fields finds no other property.
  @JsonAnyGetter @JsonInclude
  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  private JsonFields() {}

  /** Starts an object whose fields will never change. */
  public static JsonFields plain() {
    return new JsonFields();
  }

  /** Starts an object that states the version of its format. */
  public static JsonFields versioned() {
    return plain().put(VERSION_FIELD, VERSION);
  }

  public JsonFields put(String name, String text) {
    return with(name, text);
  }

  public JsonFields put(String name, long number) {
    return with(name, number);
  }

  public JsonFields put(String name, boolean flag) {
    return with(name, flag);
  }

  /** Adds a list of values that have JSON of their own. */
  public JsonFields put(String name, List<?> values) {
    return with(name, values);
  }

  /** Adds a list of values, such as moves, each as its text. */
  public JsonFields putTexts(String name, List<?> values) {
    return with(name, ImmutableList.copyOf(Lists.transform(values, Object::toString)));
  }

  /** Adds a value that has JSON of its own, or null. */
  public JsonFields with(String name, @Nullable Object value) {
    fields.put(name, value);
    return this;
  }

  Map<String, @Nullable Object> asMap() {
    return fields;
  }
}
