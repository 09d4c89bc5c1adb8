package dev.gomoku.web;

import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.LiveRefusal;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.Records;
import dev.gomoku.core.support.JsonFields;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The calls of the package's {@code LiveGame}. Times are in milliseconds. */
final class LiveCalls {
  private LiveCalls() {}

  static @Nullable Object answer(String verb, Call call) {
    return switch (verb) {
      case "start" -> stateOf(start(call));
      case "parse" -> stateOf(LiveGame.parse(call.text("text")));
      case "at" -> stateOf(live(call).at(now(call)));
      case "pause" -> stateOf(live(call).pause(now(call)));
      case "resume" -> stateOf(live(call).resume(now(call)));
      case "abort" -> stateOf(live(call).abort(now(call)));
      case "afterDowntime" -> stateOf(live(call).afterDowntime(now(call)));
      case "apply" -> stateOf(live(call).apply(seat(call), action(call), now(call)));
      case "refusal" ->
          live(call).refusal(seat(call), action(call), now(call)).map(LiveRefusal::id).orElse(null);
      case "describeRefusal" ->
          live(call)
              .refusal(seat(call), action(call), now(call))
              .map(why -> why.describe(call.locale()))
              .orElse(null);
      case "describeOutcome" -> live(call).describeOutcome(call.locale()).orElse(null);
      case "choices" -> live(call).choices(seat(call)).stream().map(LiveAction::toString).toList();
      case "sgf" -> Records.toSgf(live(call).toRecord(call.text("first"), call.text("second")));
      default -> throw Call.unknown(verb);
    };
  }

  private static LiveGame start(Call call) {
    LiveGame.Builder terms = LiveGame.builder().rules(call.rules()).size(call.size());
    call.find("protocol").ifPresent(name -> terms.protocol(OpeningProtocol.parse(name.text())));
    call.find("clock").ifPresent(clock -> terms.clock(TimeControl.parse(clock.text())));
    call.find("secondClock")
        .ifPresent(clock -> terms.clock(Seat.SECOND, TimeControl.parse(clock.text())));
    call.find("takeBacks").ifPresent(most -> terms.takeBacks(most.number()));
    call.find("passing").ifPresent(allowed -> terms.passing(allowed.flag()));
    call.find("foulsLose").ifPresent(lose -> terms.foulsLose(lose.flag()));
    return terms.start(now(call));
  }

  private static LiveGame live(Call call) {
    return LiveGame.parse(call.text("live"));
  }

  private static Instant now(Call call) {
    return Instant.ofEpochMilli(call.get("now").longNumber());
  }

  private static Seat seat(Call call) {
    return call.get("seat").constant(Seat.values());
  }

  private static LiveAction action(Call call) {
    return LiveAction.parse(call.text("action"));
  }

  private static JsonFields stateOf(LiveGame live) {
    JsonFields seats = JsonFields.plain();
    for (Seat seat : Seat.values()) {
      seats.with(
          Call.id(seat),
          JsonFields.plain()
              .put("side", live.sideOf(seat).id())
              .put("isAwaited", live.waitsFor(seat))
              .put("clock", live.clock(seat).toString())
              .with("takeBacksLeft", orNull(live.takeBacksLeft(seat)))
              .with("timeLeftMs", live.timeLeft(seat).map(Duration::toMillis).orElse(null)));
    }
    return JsonFields.plain()
        .put("text", live.toText())
        .with("game", GameCalls.stateOf(live.game()))
        .with("seats", seats)
        .put("isOver", live.isOver())
        .put("isPaused", live.isPaused())
        .put("isAborted", live.isAborted())
        .with("toAct", idOf(live.toAct()))
        .with("opening", live.opening().map(LiveCalls::stepOf).orElse(null))
        .with("drawOfferedBy", idOf(live.drawOfferedBy()))
        .with("takeBackRequestedBy", idOf(live.takeBackRequestedBy()))
        .with("result", live.result().map(RecordCalls::resultOf).orElse(null))
        .put("time", live.time().toEpochMilli())
        .with("flagFallsAt", live.flagFallsAt().map(Instant::toEpochMilli).orElse(null));
  }

  private static @Nullable String idOf(Optional<Seat> seat) {
    return seat.map(Call::id).orElse(null);
  }

  private static @Nullable Integer orNull(OptionalInt number) {
    return number.isPresent() ? number.getAsInt() : null;
  }

  private static JsonFields stepOf(Opening opening) {
    return JsonFields.plain()
        .put("task", Call.id(opening.task()))
        .put("prompt", opening.prompt())
        .putTexts("cells", opening.cells())
        .with("offerCount", orNull(opening.offerCount()))
        .with("json", opening);
  }
}
