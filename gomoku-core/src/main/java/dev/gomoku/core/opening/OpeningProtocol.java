package dev.gomoku.core.opening;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.gomoku.core.Side.BLACK;
import static dev.gomoku.core.Side.WHITE;
import static dev.gomoku.core.opening.Step.chooseSide;
import static dev.gomoku.core.opening.Step.chooseSideOr;
import static dev.gomoku.core.opening.Step.nameNumber;
import static dev.gomoku.core.opening.Step.offerAndKeep;
import static dev.gomoku.core.opening.Step.place;
import static dev.gomoku.core.opening.Step.placeInside;
import static dev.gomoku.core.opening.Step.placeOutside;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.opening.OpeningAction.Branch;
import dev.gomoku.core.support.JsonInput;
import dev.gomoku.core.support.ProtocolSpelling;
import dev.gomoku.core.support.TextLimit;
import java.util.List;

/** A way of making the first moves that takes away Black's advantage. */
public enum OpeningProtocol {
  /** Move 1 at the centre, and move 3 outside the central 5 x 5. */
  PRO("pro"),
  /** Move 1 at the centre, and move 3 outside the central 7 x 7. */
  LONG_PRO("long-pro"),
  /** One player places three stones, and the other picks a side. */
  SWAP("swap"),
  /** As {@link #SWAP}, but the second player may add two stones and hand the choice back. */
  SWAP2("swap2"),
  /** One of the 26 openings, a swap, and two fifth moves. */
  RIF("rif"),
  /** As {@link #RIF}, but the opener names the number of fifth moves. */
  YAMAGUCHI("yamaguchi"),
  /** As {@link #RIF}, but White names 1 to 8 fifth moves with move 4, and a second swap follows. */
  SOOSORV_8("soosorv-8"),
  /** Five moves in growing central squares with a swap after each, or ten fifth moves. */
  TARAGUCHI_10("taraguchi-10"),
  /** One player places one stone, and the other picks a side. */
  SWAP1("swap1");

  // Two stones of each colour have at most four symmetries, the identity included.
  private static final int MOST_SYMMETRIC_OFFERS = 4;

  private final String id;

  OpeningProtocol(String id) {
    this.id = id;
  }

  /**
   * Reads an {@link #id}, in any letter case and with or without its hyphen. Soosõrv may also be
   * spelled with its õ, or as Soosyrv.
   *
   * @throws IllegalArgumentException if the text names no protocol
   */
  public static OpeningProtocol parse(String text) {
    String name = lettersAndDigits(text);
    for (OpeningProtocol protocol : values()) {
      if (lettersAndDigits(protocol.id).equals(name)) {
        return protocol;
      }
    }
    throw new IllegalArgumentException(
        TextLimit.quote(text)
            + " is not an opening protocol: use "
            + Joiner.on(", ").join(values()));
  }

  private static String lettersAndDigits(String text) {
    return CharMatcher.anyOf("-_")
        .or(CharMatcher.whitespace())
        .removeFrom(ProtocolSpelling.usual(text));
  }

  /** Returns a name such as {@code swap2} or {@code taraguchi-10}. */
  public String id() {
    return id;
  }

  /**
   * Starts an opening on the 15 x 15 board, as {@link #start(Rules, BoardSize)} does.
   *
   * @throws IllegalArgumentException if the run length is so short that the opening could win
   */
  public Opening start(Rules rules) {
    return start(rules, BoardSize.DEFAULT);
  }

  /**
   * Starts an opening on an empty board.
   *
   * @throws IllegalArgumentException if the protocol counts from the centre and the board has no
   *     centre or is too small, or if the run length is so short that the opening could win
   */
  public Opening start(Rules rules, BoardSize size) {
    if (this != SWAP && this != SWAP1 && this != SWAP2) {
      int least = this == PRO ? 7 : 9;
      checkArgument(
          size.area() % 2 == 1 && Math.min(size.width(), size.height()) >= least,
          "%s needs a board whose sides are odd and at least %s, not %s",
          this,
          least,
          size);
    }
    boolean reachesMoveFive = this != PRO && this != LONG_PRO && this != SWAP && this != SWAP1;
    checkArgument(
        !reachesMoveFive || rules.runLength() > 3,
        "%s places three black stones, so it needs a run length of at least 4",
        this);
    return Opening.start(this, Game.start(rules, size), steps(size));
  }

  private List<Step> steps(BoardSize size) {
    ImmutableList.Builder<Step> steps = ImmutableList.builder();
    Step center = placeInside(BLACK, 1);
    Step[] oneOfThe26 = {center, placeInside(BLACK, 3), placeInside(BLACK, 5)};
    Step[] anyThree = {place(BLACK), place(BLACK), place(BLACK)};
    switch (this) {
      case PRO -> steps.add(center, place(WHITE), placeOutside(BLACK, 5));
      case LONG_PRO -> steps.add(center, place(WHITE), placeOutside(BLACK, 7));
      case SWAP1 -> steps.add(place(BLACK), chooseSide(WHITE));
      case SWAP -> steps.add(anyThree).add(chooseSide(WHITE));
      case SWAP2 -> steps.add(anyThree).add(chooseSideOr(WHITE, Branch.ADD_TWO));
      case RIF -> steps.add(oneOfThe26).add(chooseSide(WHITE), place(WHITE)).addAll(offerAndKeep());
      case YAMAGUCHI ->
          steps
              .add(oneOfThe26)
              // No more than Black can offer after any fourth move.
              .add(nameNumber(BLACK, (size.area() - 4) / MOST_SYMMETRIC_OFFERS))
              .add(chooseSide(WHITE), place(WHITE))
              .addAll(offerAndKeep());
      case SOOSORV_8 ->
          steps
              .add(oneOfThe26)
              .add(chooseSide(WHITE), place(WHITE), nameNumber(WHITE, 8), chooseSide(BLACK))
              .addAll(offerAndKeep());
      case TARAGUCHI_10 ->
          steps
              .add(center, chooseSide(WHITE))
              .add(placeInside(WHITE, 3), chooseSide(BLACK))
              .add(placeInside(BLACK, 5), chooseSide(WHITE))
              .add(placeInside(WHITE, 7), chooseSideOr(BLACK, Branch.OFFER_TEN))
              .add(placeInside(BLACK, 9), chooseSide(WHITE));
    }
    return steps.build();
  }

  /** Returns {@link #id}. */
  @Override
  public String toString() {
    return id;
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static OpeningProtocol fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
