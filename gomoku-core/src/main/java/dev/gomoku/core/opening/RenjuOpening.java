package dev.gomoku.core.opening;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Side;
import dev.gomoku.core.support.JsonInput;
import java.util.List;
import java.util.Optional;

/** The 26 named ways to play Renju's first three moves, in the numbering of renju.net. */
public enum RenjuOpening {
  /** D1, 寒星: h8 h9 h10. */
  KANSEI("D1", "寒星", "h10"),
  /** D2, 渓月: h8 h9 i10. */
  KEIGETSU("D2", "渓月", "i10"),
  /** D3, 疎星: h8 h9 j10. */
  SOSEI("D3", "疎星", "j10"),
  /** D4, 花月: h8 h9 i9. */
  KAGETSU("D4", "花月", "i9"),
  /** D5, 残月: h8 h9 j9. */
  ZANGETSU("D5", "残月", "j9"),
  /** D6, 雨月: h8 h9 i8. */
  UGETSU("D6", "雨月", "i8"),
  /** D7, 金星: h8 h9 j8. */
  KINSEI("D7", "金星", "j8"),
  /** D8, 松月: h8 h9 h7. */
  SHOGETSU("D8", "松月", "h7"),
  /** D9, 丘月: h8 h9 i7. */
  KYUGETSU("D9", "丘月", "i7"),
  /** D10, 新月: h8 h9 j7. */
  SHINGETSU("D10", "新月", "j7"),
  /** D11, 瑞星: h8 h9 h6. */
  ZUISEI("D11", "瑞星", "h6"),
  /** D12, 山月: h8 h9 i6. */
  SANGETSU("D12", "山月", "i6"),
  /** D13, 遊星: h8 h9 j6. */
  YUSEI("D13", "遊星", "j6"),
  /** I1, 長星: h8 i9 j10. */
  CHOSEI("I1", "長星", "j10"),
  /** I2, 峡月: h8 i9 j9. */
  KYOGETSU("I2", "峡月", "j9"),
  /** I3, 恒星: h8 i9 j8. */
  KOSEI("I3", "恒星", "j8"),
  /** I4, 水月: h8 i9 j7. */
  SUIGETSU("I4", "水月", "j7"),
  /** I5, 流星: h8 i9 j6. */
  RYUSEI("I5", "流星", "j6"),
  /** I6, 雲月: h8 i9 i8. */
  UNGETSU("I6", "雲月", "i8"),
  /** I7, 浦月: h8 i9 i7. */
  HOGETSU("I7", "浦月", "i7"),
  /** I8, 嵐月: h8 i9 i6. */
  RANGETSU("I8", "嵐月", "i6"),
  /** I9, 銀月: h8 i9 h7. */
  GINGETSU("I9", "銀月", "h7"),
  /** I10, 明星: h8 i9 h6. */
  MYOJO("I10", "明星", "h6"),
  /** I11, 斜月: h8 i9 g7. */
  SHAGETSU("I11", "斜月", "g7"),
  /** I12, 名月: h8 i9 g6. */
  MEIGETSU("I12", "名月", "g6"),
  /** I13, 彗星: h8 i9 f6. */
  SUISEI("I13", "彗星", "f6");

  private final String id;
  private final String japaneseName;
  private final String thirdMove;

  RenjuOpening(String id, String japaneseName, String thirdMove) {
    this.id = id;
    this.japaneseName = japaneseName;
    this.thirdMove = thirdMove;
  }

  /**
   * Returns the opening that a game began with, in any orientation. There is none for a game with
   * fewer than three moves or a set-up, or on a board without a centre.
   */
  public static Optional<RenjuOpening> of(Game game) {
    Game first = game.atPly(0);
    BoardSize size = first.board().size();
    boolean ordinaryStart = first.board().stoneCount() == 0 && first.toMove() == Side.BLACK;
    List<Move> played = game.moves();
    if (!ordinaryStart
        || size.area() % 2 == 0
        || played.size() < 3
        || !played.get(0).equals(size.center())
        || !(played.get(1) instanceof Cell second)
        || !(played.get(2) instanceof Cell third)) {
      return Optional.empty();
    }
    for (RenjuOpening opening : values()) {
      List<Cell> moves = opening.moves();
      for (ShapeSymmetry turn : ShapeSymmetry.aboutOrigin()) {
        ShapeSymmetry symmetry = turn.shiftedToMap(moves.get(0), size.center());
        if (symmetry.maps(moves.get(1), second) && symmetry.maps(moves.get(2), third)) {
          return Optional.of(opening);
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Reads an id or either name, in any letter case.
   *
   * @throws IllegalArgumentException if the text names no opening
   */
  public static RenjuOpening parse(String text) {
    String name = Ascii.toUpperCase(text.trim());
    for (RenjuOpening opening : values()) {
      if (ImmutableList.of(opening.id, opening.name(), opening.japaneseName).contains(name)) {
        return opening;
      }
    }
    throw new IllegalArgumentException(
        "'"
            + text
            + "' is not a Renju opening: use D1 to D13, I1 to I13 or a name such as Kagetsu");
  }

  /** Returns {@code D1} to {@code D13} or {@code I1} to {@code I13}. */
  public String id() {
    return id;
  }

  /** Returns the name in Latin letters, such as {@code Kagetsu}. */
  public String romanizedName() {
    return name().charAt(0) + Ascii.toLowerCase(name().substring(1));
  }

  /** Returns the name in kanji. */
  public String japaneseName() {
    return japaneseName;
  }

  /** Tells whether move 2 is beside move 1, rather than diagonal to it. */
  public boolean isDirect() {
    return id.charAt(0) == 'D';
  }

  /** Returns the three moves on the 15 x 15 board, in the usual orientation. */
  public List<Cell> moves() {
    return ImmutableList.of(
        Cell.parse("h8"), Cell.parse(isDirect() ? "h9" : "i9"), Cell.parse(thirdMove));
  }

  /** Returns the id and the name, such as {@code D4 Kagetsu}. */
  @Override
  public String toString() {
    return id + " " + romanizedName();
  }

  @JsonValue
  private String toJson() {
    return name();
  }

  @JsonCreator
  private static RenjuOpening fromJson(String text) {
    return JsonInput.constant(values(), text);
  }
}
