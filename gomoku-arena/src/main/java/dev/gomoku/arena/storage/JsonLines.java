package dev.gomoku.arena.storage;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import dev.gomoku.core.Side;
import java.io.IOException;

/** The games file's records as lines of JSON. */
public final class JsonLines {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .addModule(new SimpleModule().addSerializer(Side.class, new SideIds()))
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .build();

  private JsonLines() {}

  /** A side would write its name, and the games file has its id. */
  private static final class SideIds extends JsonSerializer<Side> {
    @Override
    public void serialize(Side side, JsonGenerator json, SerializerProvider unused)
        throws IOException {
      json.writeString(side.id());
    }
  }

  /** Returns the JSON and a line feed. */
  public static String toLine(Record record) {
    try {
      return MAPPER.writeValueAsString(record) + "\n";
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  static ObjectNode toTree(Record record) {
    return MAPPER.valueToTree(record);
  }

  /**
   * Reads a line.
   *
   * @throws IllegalArgumentException if it does not hold such a value
   */
  static <T> T parse(String line, Class<T> type) {
    try {
      T value = MAPPER.readValue(line, type);
      if (value == null) {
        throw new IllegalArgumentException("the line holds no object");
      }
      return value;
    } catch (JsonProcessingException e) {
      Throwable root = Throwables.getRootCause(e);
      throw new IllegalArgumentException(
          root instanceof JsonProcessingException json
              ? json.getOriginalMessage()
              : root.getMessage(),
          e);
    }
  }
}
