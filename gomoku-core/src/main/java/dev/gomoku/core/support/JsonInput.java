package dev.gomoku.core.support;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Any JSON that Jackson has read for one of our values; {@link JsonFields} is the other direction.
 * Nothing is converted or made up: each accessor throws {@link IllegalArgumentException}, naming
 * the field, unless it finds what it is asked for.
 *
 * <p>Jackson builds it piece by piece, so JSON past the limit is refused before it fills the heap.
 */
public final class JsonInput {
  private static final String WHOLE = "the JSON";

  /** What a value counts towards the limit besides its text, since it takes memory too. */
  private static final int OVERHEAD = 16;

  private static final JsonInput NULL = new JsonInput(Optional.empty(), 0);

  // Transient, so that a mapper that sees fields takes none of them for a property.
  private final transient Object content;
  private final transient Map<String, JsonInput> fields = new HashMap<>(2);
  private transient long length;
  private transient String place = WHOLE;

  private JsonInput(Object content, long length) {
    this.content = content;
    this.length = OVERHEAD;
    grow(length);
  }

  @JsonCreator
  private JsonInput() {
    this.content = fields;
    this.length = OVERHEAD;
  }

  @JsonCreator
  private static JsonInput ofText(String text) {
    return new JsonInput(text, text.length());
  }

  @JsonCreator
  private static JsonInput ofInt(int number) {
    return ofLong(number);
  }

  @JsonCreator
  private static JsonInput ofLong(long number) {
    return new JsonInput(number, 0);
  }

  @JsonCreator
  private static JsonInput ofFraction(double number) {
    return new JsonInput(number, 0);
  }

  @JsonCreator
  private static JsonInput ofFlag(boolean flag) {
    return new JsonInput(flag, 0);
  }

  @JsonCreator
  private static JsonInput ofList(Items items) {
    return new JsonInput(items, items.length);
  }

  /** Takes JSON in the form that {@link JsonTree#of} gives, from a caller without Jackson. */
  public static JsonInput ofTree(@Nullable Object tree) {
    if (tree instanceof Map<?, ?> map) {
      JsonInput object = new JsonInput();
      map.forEach((name, field) -> object.addField(name.toString(), ofTree(field)));
      return object;
    } else if (tree instanceof List<?> list) {
      Items items = new Items();
      list.forEach(item -> items.add(ofTree(item)));
      return ofList(items);
    }
    return tree == null
        ? NULL
        : tree instanceof String text ? ofText(text) : new JsonInput(tree, 0);
  }

  @JsonAnySetter
  void addField(String name, @Nullable JsonInput value) {
    JsonInput field = value == null ? NULL : value;
    grow(name.length() + field.length);
    if (fields.put(name, field) != null) {
      throw new IllegalArgumentException(WHOLE + " has " + TextLimit.quote(name) + " twice");
    }
  }

  private void grow(long more) {
    length += more;
    TextLimit.check(length, WHOLE);
  }

  /** The items of a JSON array. */
  private static final class Items extends AbstractList<JsonInput> {
    private final List<JsonInput> items = new ArrayList<>();
    private long length;

    @JsonCreator
    Items() {}

    @Override
    public boolean add(@Nullable JsonInput value) {
      JsonInput item = value == null ? NULL : value;
      length += item.length;
      TextLimit.check(length, WHOLE);
      return items.add(item);
    }

    @Override
    public JsonInput get(int index) {
      return items.get(index);
    }

    @Override
    public int size() {
      return items.size();
    }
  }

  /** Returns this object, unless a later release wrote it. One typed by hand needs no version. */
  public JsonInput versioned() {
    int version = find(JsonFields.VERSION_FIELD).map(JsonInput::number).orElse(JsonFields.VERSION);
    checkArgument(
        version == JsonFields.VERSION,
        "the JSON has format %s, and this release reads %s",
        version,
        JsonFields.VERSION);
    return this;
  }

  /** Returns a field of this object; nothing if it is left out or null. */
  public Optional<JsonInput> find(String name) {
    if (content != fields) {
      throw isNot("an object");
    }
    return Optional.ofNullable(fields.get(name))
        .filter(field -> field != NULL)
        .map(field -> field.at("the JSON's '" + name + "'"));
  }

  /** Returns a field that this object must have. */
  public JsonInput get(String name) {
    Optional<JsonInput> field = find(name);
    checkArgument(field.isPresent(), "%s has no value for '%s'", place, name);
    return field.get();
  }

  /** Checks a flag that follows from the other fields, and so may be left out. */
  public void checkFlag(String name, boolean truth) {
    checkArgument(
        find(name).map(JsonInput::flag).orElse(truth) == truth,
        "the JSON's '%s' is %s, which contradicts its other fields",
        name,
        !truth);
  }

  /** Checks a field that follows from the others, and so may be left out. */
  public <T> void checkField(String name, Function<JsonInput, T> reader, @Nullable T truth) {
    checkArgument(
        find(name).map(field -> reader.apply(field).equals(truth)).orElse(true),
        "the JSON's '%s' contradicts its other fields",
        name);
  }

  /** Returns a value that was read from this object, once the numbers that follow from it agree. */
  public <T> T agreeingWith(T value) {
    JsonTree.of(value)
        .forEach(
            (name, truth) -> {
              if (truth instanceof Number number) {
                checkField(name, JsonInput::fraction, number.doubleValue());
              } else if (truth == null) {
                checkField(name, field -> field, null);
              }
            });
    return value;
  }

  /** Returns the refusal to read a value whose JSON leaves out a part of it. */
  public static IllegalArgumentException writeOnly(String value, String lacks) {
    return new IllegalArgumentException(
        value + " cannot be read from JSON, which does not hold " + lacks);
  }

  private JsonInput at(String where) {
    place = where;
    return this;
  }

  public boolean isText() {
    return content instanceof String;
  }

  public String text() {
    if (content instanceof String text) {
      return text;
    }
    throw isNot("a string");
  }

  public boolean flag() {
    if (content instanceof Boolean flag) {
      return flag;
    }
    throw isNot("true or false");
  }

  public int number() {
    long number = longNumber();
    checkArgument(number == (int) number, "%s is out of range: %s", place, number);
    return (int) number;
  }

  public long longNumber() {
    if (content instanceof Long number) {
      return number;
    }
    throw isNot("a whole number");
  }

  /** Returns a number that need not be whole. */
  public double fraction() {
    if (content instanceof Number number) {
      return number.doubleValue();
    }
    throw isNot("a number");
  }

  public List<JsonInput> items() {
    if (!(content instanceof Items items)) {
      throw isNot("a list");
    }
    ImmutableList.Builder<JsonInput> named = ImmutableList.builder();
    for (JsonInput item : items) {
      checkArgument(item != NULL, "an item of %s is null", place);
      named.add(item.at("an item of " + place));
    }
    return named.build();
  }

  /** As {@link #constant(Enum[], String)}, for this string. */
  public <E extends Enum<E>> E constant(E[] values) {
    return constant(values, text());
  }

  /**
   * Reads a constant's name, its id such as {@code full-board}, or what it prints as, which Jackson
   * 3 writes unless it is told otherwise. Letter case does not matter.
   */
  public static <E extends Enum<E>> E constant(E[] values, String text) {
    for (E value : values) {
      if (Ascii.equalsIgnoreCase(text, value.name())
          || Ascii.equalsIgnoreCase(text, value.name().replace('_', '-'))
          || Ascii.equalsIgnoreCase(text, value.toString())) {
        return value;
      }
    }
    throw new IllegalArgumentException(
        TextLimit.quote(text)
            + " is not one of "
            + Joiner.on(", ").join(Lists.transform(Arrays.asList(values), value -> value.name())));
  }

  private IllegalArgumentException isNot(String expected) {
    return new IllegalArgumentException(place + " must be " + expected + ", not " + describe());
  }

  private String describe() {
    if (content instanceof String text) {
      return "the string " + TextLimit.quote(text);
    }
    return content instanceof Items
        ? "a list"
        : content == fields ? "an object" : content.toString();
  }
}
