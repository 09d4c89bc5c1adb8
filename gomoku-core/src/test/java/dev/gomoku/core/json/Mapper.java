package dev.gomoku.core.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.cfg.EnumFeature;

/** Jackson 2 or 3, behind one interface. */
record Mapper(String name, Writer writer, Reader reader, Reader keyReader) {
  interface Writer {
    String write(Object value) throws IOException;
  }

  interface Reader {
    Object read(String json, Class<?> type) throws IOException;
  }

  private static final JsonInclude.Value SPARSE =
      JsonInclude.Value.construct(Include.NON_DEFAULT, Include.NON_DEFAULT);

  /** Each Jackson as it comes, and with settings that would change a plain bean or enum. */
  static List<Mapper> all() {
    return List.of(
        of("Jackson 2", new ObjectMapper()),
        of("Jackson 3", new tools.jackson.databind.ObjectMapper()),
        of(
            "Jackson 2 with settings",
            JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.UPPER_CAMEL_CASE)
                .defaultPropertyInclusion(SPARSE)
                .visibility(PropertyAccessor.FIELD, Visibility.ANY)
                .enable(SerializationFeature.WRITE_ENUMS_USING_INDEX)
                .enable(DeserializationFeature.USE_BIG_INTEGER_FOR_INTS)
                .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                .build()),
        of(
            "Jackson 3 with settings",
            tools.jackson.databind.json.JsonMapper.builder()
                .propertyNamingStrategy(tools.jackson.databind.PropertyNamingStrategies.KEBAB_CASE)
                .changeDefaultPropertyInclusion(usual -> SPARSE)
                .changeDefaultVisibility(usual -> usual.withFieldVisibility(Visibility.ANY))
                .enable(EnumFeature.WRITE_ENUMS_USING_INDEX)
                .enable(tools.jackson.databind.DeserializationFeature.USE_LONG_FOR_INTS)
                .build()));
  }

  private static Mapper of(String name, ObjectMapper mapper) {
    return new Mapper(
        name,
        mapper::writeValueAsString,
        mapper::readValue,
        (json, key) ->
            mapper.readValue(
                json, mapper.getTypeFactory().constructMapType(Map.class, key, Integer.class)));
  }

  private static Mapper of(String name, tools.jackson.databind.ObjectMapper mapper) {
    return new Mapper(
        name,
        mapper::writeValueAsString,
        mapper::readValue,
        (json, key) ->
            mapper.readValue(
                json, mapper.getTypeFactory().constructMapType(Map.class, key, Integer.class)));
  }

  @Override
  public String toString() {
    return name;
  }
}
