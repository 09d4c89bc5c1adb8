package dev.gomoku.core.opening;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.OpeningAction.ChooseSide;
import dev.gomoku.core.opening.OpeningAction.Keep;
import dev.gomoku.core.opening.OpeningAction.NameNumber;
import dev.gomoku.core.opening.OpeningAction.Offer;
import dev.gomoku.core.opening.OpeningAction.Place;
import dev.gomoku.core.support.JsonFields;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.TextLimit;
import java.util.ArrayList;
import java.util.List;

/** The JSON of an opening and of its actions, as docs/json.md describes it. */
final class OpeningJson {
  static final String CELL = "cell";
  static final String SIDE = "side";
  static final String NUMBER = "number";
  static final String CELLS = "cells";
  static final String KEPT = "kept";

  private OpeningJson() {}

  static JsonFields of(Opening opening) {
    return JsonFields.versioned()
        .put("protocol", opening.protocol().id())
        .put("rule", opening.game().rules().id())
        .put("size", opening.game().size().toString())
        .put("actions", Joiner.on(", ").join(opening.actions()))
        .put("finished", opening.isFinished());
  }

  static Opening opening(JsonInput json) {
    Opening opening =
        OpeningProtocol.parse(json.get("protocol").text())
            .start(Rules.parse(json.get("rule").text()), BoardSize.parse(json.get("size").text()));
    for (String action : Splitter.on(',').omitEmptyStrings().split(json.get("actions").text())) {
      opening = opening.apply(OpeningAction.parse(action));
    }
    json.checkFlag("finished", opening.isFinished());
    return opening;
  }

  /** Reads an action's object, its text or the name of a branch, if it is of the type. */
  static <A extends OpeningAction> A action(JsonInput json, Class<A> type) {
    OpeningAction action =
        json.isText() ? named(json.text()) : fromFields(json, type == Keep.class);
    checkArgument(
        type.isInstance(action),
        "the JSON holds another kind of action: %s",
        TextLimit.quote(action.toString()));
    return type.cast(action);
  }

  static OpeningAction named(String text) {
    return OpeningAction.parse(text.replace('_', '-'));
  }

  private static OpeningAction fromFields(JsonInput json, boolean keptByDefault) {
    List<OpeningAction> found = new ArrayList<>();
    boolean kept = json.find(KEPT).map(JsonInput::flag).orElse(keptByDefault);
    json.find(CELL)
        .ifPresent(cell -> found.add(kept ? new Keep(cell(cell)) : new Place(cell(cell))));
    json.find(SIDE).ifPresent(side -> found.add(new ChooseSide(side.constant(Side.values()))));
    json.find(NUMBER).ifPresent(number -> found.add(new NameNumber(number.number())));
    json.find(CELLS)
        .ifPresent(
            cells -> found.add(new Offer(Lists.transform(cells.items(), OpeningJson::cell))));
    checkArgument(
        found.size() == 1,
        "the JSON of an opening action needs just one of %s",
        ImmutableList.of(CELL, SIDE, NUMBER, CELLS));
    json.checkFlag(KEPT, found.get(0) instanceof Keep);
    return found.get(0);
  }

  private static Cell cell(JsonInput json) {
    return json.isText()
        ? Cell.parse(json.text())
        : Cell.of(json.get("x").number(), json.get("y").number());
  }
}
