package dev.gomoku.web;

import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.ReadOptions;
import dev.gomoku.core.records.RecordException;
import dev.gomoku.core.records.RecordItem;
import dev.gomoku.core.records.RecordedResult;
import dev.gomoku.core.records.Records;
import dev.gomoku.core.support.JsonFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The calls of the package's {@code Records}. */
final class RecordCalls {
  private RecordCalls() {}

  static Object answer(String verb, Call call) throws IOException {
    return switch (verb) {
      case "parse" -> summaryOf(Records.parse(call.text("text"), options(call)));
      case "parseAll" -> parseAll(call);
      case "sgf" -> Records.toSgf(recordOf(call));
      default -> throw Call.unknown(verb);
    };
  }

  private static ReadOptions options(Call call) {
    return ReadOptions.defaults()
        .withRules(call.givenRules().orElse(null))
        .withSize(call.givenSize().orElse(null));
  }

  private static List<JsonFields> parseAll(Call call) {
    List<JsonFields> items = new ArrayList<>();
    for (RecordItem item : Records.openText(call.text("text"), options(call))) {
      try {
        items.add(summaryOf(item.orThrow()));
      } catch (RecordException broken) {
        items.add(JsonFields.plain().with("error", broken.getMessage()));
      }
    }
    return items;
  }

  private static GameRecord recordOf(Call call) {
    GameRecord.Builder record = GameRecord.of(call.game()).toBuilder();
    for (Side side : Side.values()) {
      call.find(side.id()).ifPresent(name -> record.player(side, name.text()));
    }
    call.find("event").ifPresent(event -> record.event(event.text()));
    call.find("date").ifPresent(date -> record.date(date.text()));
    return record.build();
  }

  private static JsonFields summaryOf(GameRecord record) {
    return JsonFields.plain()
        .with("game", GameCalls.stateOf(record.game()))
        .with("black", record.player(Side.BLACK).orElse(null))
        .with("white", record.player(Side.WHITE).orElse(null))
        .with("event", record.event().orElse(null))
        .with("date", record.date().orElse(null))
        .with("recorded", record.result().map(RecordCalls::resultOf).orElse(null))
        .putTexts("warnings", record.warnings())
        .putTexts("assumptions", record.assumptions())
        .put("sgf", Records.toSgf(record));
  }

  static JsonFields resultOf(RecordedResult result) {
    return JsonFields.plain()
        .put("status", result.winner().isPresent() ? "won" : "draw")
        .with("winner", result.winner().map(Side::id).orElse(null))
        .put("reason", result.reason().id());
  }
}
