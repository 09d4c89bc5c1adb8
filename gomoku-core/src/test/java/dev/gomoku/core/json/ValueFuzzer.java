package dev.gomoku.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import dev.gomoku.core.Move;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/**
 * Jazzer's target for {@code json} and for {@code live}, a live game's text. Whatever the bytes,
 * they are refused with a cause, or give a value that survives being written.
 */
public final class ValueFuzzer {
  private static final List<Mapper> MAPPERS = Mapper.all().subList(0, 2);
  private static final List<Map.Entry<Class<?>, String>> SAMPLES = samples();
  private static final List<Class<?>> TYPES =
      Stream.concat(
              SAMPLES.stream().<Class<?>>map(Map.Entry::getKey),
              Stream.of(Move.class, OpeningAction.class))
          .distinct()
          .toList();

  private static final String TERMS = "gomoku-live 1;rule renju;size 9x9;from ";
  private static final List<String> LIVE_GAMES =
      List.of(
          TERMS
              + ";protocol rif;clock 60s+1.5s,20s/move;passing false;fouls-lose true;start"
              + " 2030-01-01T12:00:00Z;1 12 e5;1 12 e6;1 0 e7;2 5 black;1 7 a1;1 1 offer-draw;1 1"
              + " request-take-back;2 1 accept-take-back;1 1 d6;2 1 offer f6 f7;1 3 keep f6;now 99999",
          TERMS
              + "black:a1 turn:white moves:b2;protocol none;clock none;passing true;fouls-lose"
              + " false;start 1970-01-01T00:00:00Z;1 1 4,4;2 1 pass;2 1 offer-draw;1 1"
              + " decline-draw;1 1 offer-draw;2 1 offer-draw;now 0");

  private static boolean live;

  private ValueFuzzer() {}

  private static List<Map.Entry<Class<?>, String>> samples() {
    JsonCases cases = new JsonCases(MAPPERS.get(0));
    require(cases.faults().isEmpty(), "a case fails");
    return cases.samples;
  }

  /** Writes a target's first inputs to a folder. */
  public static void main(String[] args) throws IOException {
    fuzzerInitialize(args);
    Path folder = Files.createDirectories(Path.of(args[1]));
    for (int i = 0; i < (live ? LIVE_GAMES : SAMPLES).size(); i++) {
      Files.write(
          folder.resolve("sample-" + i),
          live ? LIVE_GAMES.get(i).getBytes(UTF_8) : input(SAMPLES.get(i)));
    }
  }

  /** The first byte chooses the type. */
  private static byte[] input(Map.Entry<Class<?>, String> sample) {
    byte[] type = {(byte) TYPES.indexOf(sample.getKey())};
    return Bytes.concat(type, sample.getValue().getBytes(UTF_8));
  }

  public static void fuzzerInitialize(String[] args) {
    live = args[0].equals("live");
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (live) {
      String body = new String(input, UTF_8);
      checkLive(body);
      checkLive(body + ";check " + Hashing.crc32().hashString(body, UTF_8));
    } else if (input.length > 0) {
      checkJson(
          MAPPERS.get(input.length % MAPPERS.size()),
          TYPES.get((input[0] & 0xFF) % TYPES.size()),
          new String(input, 1, input.length - 1, UTF_8));
    }
  }

  private static void checkLive(String text) {
    LiveGame game;
    try {
      game = LiveGame.parse(text);
    } catch (IllegalArgumentException refused) {
      String message = refused.getMessage();
      require(message.lines().count() == 1 && message.length() < 500, "not one line: " + message);
      return;
    }
    require(LiveGame.parse(game.toText()).equals(game), "changed by " + game.toText());
    require(game.isOver() == game.choices(Seat.FIRST).isEmpty(), "stuck: " + game.toText());
  }

  private static void checkJson(Mapper mapper, Class<?> type, String json) throws IOException {
    Object value;
    try {
      value = mapper.reader().read(json, type);
    } catch (IOException | JacksonException refused) {
      Throwable cause = Throwables.getRootCause(refused);
      if (!(cause instanceof IllegalArgumentException
          || cause instanceof IOException
          || cause instanceof JacksonException
          || cause instanceof DateTimeException
          || cause instanceof ArithmeticException)) {
        throw refused;
      }
      return;
    }
    if (value != null) {
      for (Mapper other : MAPPERS) {
        String written = mapper.writer().write(value);
        require(value.equals(other.reader().read(written, type)), "changed by " + written);
      }
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new AssertionError(fault);
    }
  }
}
