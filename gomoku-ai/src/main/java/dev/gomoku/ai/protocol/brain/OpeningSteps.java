package dev.gomoku.ai.protocol.brain;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.SearchContext;
import dev.gomoku.ai.players.request.SharedLimits;
import dev.gomoku.ai.protocol.wire.Coordinates;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.OpeningTask;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Answers one of the commands by which Yixin-Board plays Swap2 and Soosõrv-8. */
final class OpeningSteps {
  private static final Pattern STEP = Pattern.compile("YXSWAP2STEP[1-3]|YXSOOSORVSTEP[1-6]");
  private static final String SWAP2 = "MESSAGE SWAP2 ";
  private static final String SOOSORV = "MESSAGE SOOSORV ";

  private final GuardedStrategy player;
  private final Function<Game, SearchContext> requests;
  private final Rules rules;
  private final Coordinates coordinates;
  private final SharedLimits limits;
  private final List<String> messages = new ArrayList<>();

  OpeningSteps(
      GuardedStrategy player,
      Function<Game, SearchContext> requests,
      Rules rules,
      Coordinates coordinates) {
    this.player = player;
    this.requests = requests;
    this.rules = rules;
    this.coordinates = coordinates;
    this.limits = new SharedLimits(requests.apply(Game.start(rules, coordinates.size())).limits());
  }

  static boolean isStep(String keyword) {
    return keyword.startsWith("YXS") && STEP.matcher(keyword).matches();
  }

  /** Returns the messages for a step of Swap2, from 1 to 3. */
  List<String> swap2(int step, List<Cell> stones) {
    if (step == 1) {
      place(SWAP2, OpeningProtocol.SWAP2.start(rules, coordinates.size()), 3);
      return messages;
    }
    checkCount(stones, 2 * step - 1);
    Opening before = Swap2Answer.after(stones, rules, coordinates.size());
    Opening after = act(before, step == 2 ? 2 : 1);
    if (after.task() == OpeningTask.PLACE) {
      place(SWAP2, after, 2);
    } else {
      say(SWAP2 + "SWAP" + (step - 1), after.sideOf(before.toAct()) == Side.BLACK);
    }
    return messages;
  }

  /** Returns the messages for a step of Soosõrv-8, from 1 to 6, with so many fifth moves. */
  List<String> soosorv(int step, List<Cell> stones, int offers) {
    switch (step) {
      case 1 -> place(SOOSORV, replay(List.of(), 0), 3);
      case 2 -> chooseSide("SWAP1", replay(checkCount(stones, 3), 0));
      case 3 -> fourthMove(noSwap(replay(checkCount(stones, 3), 0)));
      case 4 -> chooseSide("SWAP2", replay(checkCount(stones, 4), offers));
      case 5 -> offer(noSwap(replay(checkCount(stones, 4), offers)));
      default -> keep(stones);
    }
    return messages;
  }

  private static List<Cell> checkCount(List<Cell> stones, int count) {
    checkArgument(
        stones.size() == count, "this step takes %s stones, not %s", count, stones.size());
    return stones;
  }

  private Opening replay(List<Cell> stones, int offers) {
    Opening opening = OpeningProtocol.SOOSORV_8.start(rules, coordinates.size());
    for (Cell stone : stones) {
      opening = noSwap(opening).apply(new OpeningAction.Place(stone));
    }
    return opening.task() == OpeningTask.NAME_NUMBER
        ? opening.apply(new OpeningAction.NameNumber(offers))
        : opening;
  }

  /** The GUI keeps track of who holds which side. */
  private static Opening noSwap(Opening opening) {
    return opening.task() == OpeningTask.CHOOSE_SIDE
        ? opening.apply(new OpeningAction.ChooseSide(opening.sideOf(opening.toAct())))
        : opening;
  }

  private void place(String prefix, Opening from, int count) {
    Opening opening = from;
    for (int left = count; left > 0; left--) {
      // Only the last stone has to even the game.
      opening = act(opening, left * left);
      messages.add(prefix + "MOVE" + opening.game().ply() + " " + lastStone(opening));
    }
  }

  private void chooseSide(String name, Opening before) {
    say(SOOSORV + name, act(before, 1).sideOf(before.toAct()) != before.sideOf(before.toAct()));
  }

  private void fourthMove(Opening before) {
    Opening after = act(act(before, 2), 1);
    messages.add(SOOSORV + "MOVE4 " + lastStone(after) + " " + after.offerCount().getAsInt());
  }

  private void offer(Opening before) {
    messages.add(SOOSORV + "MOVE5 REFRESH");
    for (Cell offer : act(before, 1).cells()) {
      messages.add(SOOSORV + "MOVE5 " + coordinates.formatSpaced(offer));
    }
    messages.add(SOOSORV + "MOVE5 DONE");
  }

  private void keep(List<Cell> stones) {
    checkArgument(stones.size() > 4, "this step takes 4 stones and the fifth moves");
    Opening opening = noSwap(replay(stones.subList(0, 4), stones.size() - 4));
    // The GUI lets symmetric offers through, and waits for an answer all the same.
    List<Cell> offers = new ArrayList<>();
    for (Cell offer : stones.subList(4, stones.size())) {
      if (opening.symmetricCells(offer).stream().noneMatch(offers::contains)) {
        offers.add(offer);
      }
    }
    Opening offered =
        noSwap(replay(stones.subList(0, 4), offers.size())).apply(new OpeningAction.Offer(offers));
    messages.add(SOOSORV + "MOVE5C " + lastStone(act(offered, 1)));
  }

  private Opening act(Opening opening, int parts) {
    return player.act(opening, requests.apply(opening.game()).withLimits(limits.take(parts)));
  }

  private String lastStone(Opening opening) {
    return coordinates.formatSpaced((Cell) opening.game().lastMove().get());
  }

  private void say(String question, boolean yes) {
    messages.add(question + (yes ? " YES" : " NO"));
  }
}
