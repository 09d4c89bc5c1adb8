package dev.gomoku.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.collect.Iterables;
import dev.gomoku.ai.Analysis;
import dev.gomoku.ai.Level;
import dev.gomoku.ai.Line;
import dev.gomoku.ai.Score;
import dev.gomoku.ai.puzzle.PlayerRating;
import dev.gomoku.ai.review.Hint;
import dev.gomoku.ai.review.ThreatPoint;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonTree;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The JSON of the AI's values. Here, ` stands for a double quote. */
class AiJsonTest {
  private static final ObjectMapper TWO = new ObjectMapper();
  private static final tools.jackson.databind.ObjectMapper THREE =
      new tools.jackson.databind.ObjectMapper();
  private static final List<Object> WRITE_ONLY = AiValues.writeOnly();
  private static final String EVEN =
      "{`side`:`white`,`points`:0,`winChance`:0.5,`winIn`:null,`lossIn`:null}";
  private static final String LINE = "{`move`:`h8`,`score`:" + EVEN + ",`moves`:[`h8`,`pass`]}";
  private static final String ANALYSIS =
      "{`move`:`h8`,`score`:%s,`depth`:0,`nodes`:1099511627776,`millis`:7,`lines`:[%s]}"
          .formatted(EVEN, LINE);

  @Test
  void theFieldsAreThoseOfTheManual() throws IOException {
    assertThat(json(AiValues.ANALYSIS)).isEqualTo(ANALYSIS);
    assertThat(json(Map.of(Level.EASY, Level.HARD))).isEqualTo("{`level:2`:`level:8`}");
    assertThat(json(ThreatPoint.find(AiValues.FOUR.position(), Side.BLACK).get(0)))
        .startsWith("{`side`:`black`,`cell`:`g8`,`threat`:`five`,`stones`:[`h8`,`i8`,`j8`,`k8`]");
    assertThat(json(AiValues.HINT))
        .contains(
            "`reason`:`delays-loss`,`detail`:null,`cells`:[`",
            "`threats`:[{`side`:`black`",
            "`lossIn`:2},`moves`:[`");
  }

  @Test
  void everyWriterGivesTheSameText() throws IOException {
    ObjectMapper withSettings =
        JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .defaultPropertyInclusion(
                JsonInclude.Value.construct(Include.NON_DEFAULT, Include.NON_DEFAULT))
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .build();
    for (Object value : Iterables.concat(AiValues.readable(), WRITE_ONLY)) {
      String text = TWO.writeValueAsString(value);
      assertThat(THREE.writeValueAsString(value)).isEqualTo(text);
      assertThat(withSettings.writeValueAsString(value)).isEqualTo(text);
      if (!(value instanceof Level)) {
        assertThat(TWO.writeValueAsString(JsonTree.of(value))).isEqualTo(text);
      }
    }
  }

  @Test
  void aStoredPlayerRatingOpens() throws IOException {
    String stored =
        Files.readString(Project.STORED.resolveSibling("0.3/player-rating.json")).trim();
    PlayerRating rating = PlayerRating.of(1464.05, 151.5, 0.059996);

    assertThat(THREE.readValue(stored, PlayerRating.class)).isEqualTo(rating);
    assertThat(TWO.writeValueAsString(rating)).isEqualTo(stored);
  }

  @Test
  void valuesComeBackWhole() throws IOException {
    for (Object value : AiValues.readable()) {
      String text = TWO.writeValueAsString(value);
      assertThat(
              List.of(
                  TWO.readValue(text, value.getClass()), THREE.readValue(text, value.getClass())))
          .allSatisfy(copy -> assertThat(copy).usingRecursiveComparison().isEqualTo(value));
    }
    assertThat(TWO.readValue("{\"easy\":8}", new TypeReference<Map<Level, Level>>() {}))
        .isEqualTo(Map.of(Level.EASY, Level.HARD));
    assertThat(THREE.readValue("8", Level.class)).isEqualTo(Level.HARD);
  }

  @Test
  void theOthersSayWhyTheyCannotBeRead() throws IOException {
    for (Object value : WRITE_ONLY) {
      assertRefused(value.getClass(), json(value), "cannot be read from JSON, which does not hold");
    }
  }

  @Test
  void whatNoValueWritesIsRefused() throws IOException {
    assertRefused(Score.class, "{`side`:`white`}", "no value for 'points'");
    for (int points : List.of(20_001, -27_999, 30_001, Integer.MIN_VALUE)) {
      assertRefused(Score.class, "{`side`:`white`,`points`:" + points + "}", "no score has");
    }
    assertRefused(Score.class, EVEN.replace("0.5", "0.9"), "'winChance' contradicts");
    assertRefused(Score.class, EVEN.replace("`winIn`:null", "`winIn`:3"), "'winIn' contradicts");
    assertRefused(Line.class, LINE.replace("[`h8`", "[`a1`"), "'move' contradicts");
    assertRefused(Line.class, LINE.replace("`h8`,`pass`", ""), "at least one move");
    assertRefused(Analysis.class, ANALYSIS.replace(":7", ":-7"), "'millis' is negative");
    assertRefused(Analysis.class, ANALYSIS.replaceFirst("white", "black"), "'score' contradicts");
    assertRefused(Hint.class, json(AiValues.HINT).replace("black", "white"), "the opponent's");
    assertRefused(Level.class, "2.5", "must be a whole number");
    assertRefused(Level.class, "`level:0`", "levels run from 1 to 10");
    String point = "{`side`:`black`,`cell`:`h8`,`threat`:`%s`,`stones`:[`%s`]}";
    assertRefused(ThreatPoint.class, point.formatted("open-two", "h9"), "is not one of FIVE");
    assertRefused(ThreatPoint.class, point.formatted("five", "j9"), "in a line with h8");
  }

  private static String json(Object value) throws IOException {
    return TWO.writeValueAsString(value).replace('"', '`');
  }

  private static void assertRefused(Class<?> type, String json, String cause) {
    String text = json.replace('`', '"');
    assertThatThrownBy(() -> TWO.readValue(text, type)).hasMessageContaining(cause);
    assertThatThrownBy(() -> THREE.readValue(text, type)).hasMessageContaining(cause);
  }
}
