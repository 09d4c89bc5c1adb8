package dev.gomoku.web;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.core.support.JsonTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Converts between JavaScript's plain values and our JSON. */
final class JsValues {
  /** Deeper than any request, and an end for an object that holds itself. */
  private static final int DEEPEST = 8;

  private static final double FIRST_INEXACT = 0x1p53;

  private JsValues() {}

  static Map<?, ?> read(JSObject request) {
    return fieldsOf(request, 0);
  }

  private static Map<String, @Nullable Object> fieldsOf(JSObject object, int depth) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    for (String name : JSObjects.getOwnPropertyNames(object)) {
      fields.put(name, treeOf(name, field(object, name), depth + 1));
    }
    return fields;
  }

  private static @Nullable Object treeOf(String name, @Nullable JSObject value, int depth) {
    checkArgument(depth < DEEPEST, "'%s' is nested too deeply", name);
    if (value == null) {
      return null;
    }
    String type = JSObjects.typeOf(value);
    return switch (type) {
      case "undefined" -> null;
      case "string" -> ((JSString) value).stringValue();
      case "boolean" -> ((JSBoolean) value).booleanValue();
      case "number" -> numberOf(((JSNumber) value).doubleValue());
      case "object" ->
          JSArray.isArray(value)
              ? itemsOf(name, (JSArray<?>) value, depth)
              : fieldsOf(value, depth);
      default -> throw new IllegalArgumentException("'" + name + "' must not be a " + type);
    };
  }

  private static Number numberOf(double number) {
    if (Math.abs(number) < FIRST_INEXACT && number == Math.floor(number)) {
      return (long) number;
    }
    return number;
  }

  private static List<@Nullable Object> itemsOf(String name, JSArray<?> array, int depth) {
    List<@Nullable Object> items = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      items.add(treeOf(name, field(array, String.valueOf(i)), depth + 1));
    }
    return items;
  }

  static @Nullable JSObject write(Object value) {
    return valueOf(JsonTree.of(value));
  }

  private static @Nullable JSObject valueOf(@Nullable Object tree) {
    if (tree instanceof Map<?, ?> fields) {
      JSMapLike<@Nullable JSObject> object = JSObjects.create();
      fields.forEach((name, field) -> object.set(name.toString(), valueOf(field)));
      return object;
    } else if (tree instanceof List<?> items) {
      JSArray<@Nullable JSObject> array = new JSArray<>();
      items.forEach(item -> array.push(valueOf(item)));
      return array;
    } else if (tree instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    } else if (tree instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    }
    return tree == null ? null : JSString.valueOf(tree.toString());
  }

  @SuppressWarnings("unchecked")
  private static @Nullable JSObject field(JSObject object, String name) {
    return ((JSMapLike<@Nullable JSObject>) object).get(name);
  }
}
