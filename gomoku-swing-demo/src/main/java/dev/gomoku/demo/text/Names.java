package dev.gomoku.demo.text;

import dev.gomoku.ai.Level;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Move;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.RenjuOpening;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.demo.play.GamePlace;
import dev.gomoku.demo.play.Participant;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** What things are called. */
public record Names(Texts texts) {
  private static final Pattern CELL = Pattern.compile("(?<![A-Za-z])[a-z][0-9]");
  private static final Map<Level, String> NAMED_LEVELS =
      Map.of(Level.EASY, "level.easy", Level.MEDIUM, "level.medium", Level.HARD, "level.hard");

  /** Returns "Black" or "White". */
  public String side(Side side) {
    return side.describe(texts.locale());
  }

  /** Returns a move as the board's coordinates spell it. */
  public String move(Move move) {
    return move instanceof Pass ? texts.get("move.pass") : move.toString().toUpperCase(Locale.ROOT);
  }

  /** Returns a library's sentence with its cells as the board's coordinates spell them. */
  public static String withCapitalCells(String sentence) {
    return CELL.matcher(sentence).replaceAll(cell -> cell.group().toUpperCase(Locale.ROOT));
  }

  /** Returns a size such as "15 × 15". */
  public String size(BoardSize size) {
    return size.width() + " × " + size.height();
  }

  /** Returns a player as the choice of players lists it. */
  public String player(Participant player) {
    return player.isHuman()
        ? texts.get("player.human")
        : texts.get("player.computer-at", strength(player));
  }

  /** Returns how well a computer plays. */
  public String strength(Participant computer) {
    return computer
        .level()
        .map(level -> texts.get(NAMED_LEVELS.getOrDefault(level, "level.plain"), level.number()))
        .orElse(texts.get("level.engine"));
  }

  /** Returns who holds a side: the name in the record, "You", "Computer" or "Player 1". */
  public String holder(Session session, Side side) {
    return session
        .record()
        .player(side)
        .filter(name -> session.isBrowsing())
        .orElseGet(() -> seat(session.setup(), session.live().seatOf(side)));
  }

  /** Returns who has a seat. */
  public String seat(Setup setup, Seat seat) {
    String kind = setup.player(seat).isHuman() ? "player.human" : "player.computer";
    return setup.humans() == 1
        ? texts.get(setup.player(seat).isHuman() ? "player.you" : kind)
        : texts.get(kind + "-numbered", seat == Seat.FIRST ? 1 : 2);
  }

  /** Returns a step of an opening: a side, a number, a branch or its points. */
  public String step(OpeningAction step) {
    if (step instanceof OpeningAction.ChooseSide choice) {
      return side(choice.side());
    }
    if (step instanceof OpeningAction.NameNumber named) {
      return texts.get("step.number", named.number());
    }
    return step instanceof OpeningAction.Branch branch
        ? texts.of("step", branch)
        : moves(cellsOf(step));
  }

  /** Returns the points that a step of an opening names. */
  public static List<Cell> cellsOf(OpeningAction step) {
    if (step instanceof OpeningAction.Offer offer) {
      return offer.cells();
    }
    if (step instanceof OpeningAction.Keep keep) {
      return List.of(keep.cell());
    }
    return step instanceof OpeningAction.Place place ? List.of(place.cell()) : List.of();
  }

  /** Returns moves with spaces between them. */
  public String moves(List<? extends Move> moves) {
    return String.join(" ", moves.stream().map(this::move).toList());
  }

  /** Returns a protocol's name. */
  public String protocol(OpeningProtocol protocol) {
    return texts.of("protocol", protocol);
  }

  /** Returns a Renju opening's number and name. */
  public String opening(RenjuOpening opening) {
    return opening.id()
        + " "
        + (List.of("zh", "ja").contains(texts.locale().getLanguage())
            ? opening.japaneseName()
            : opening.romanizedName());
  }

  /** Returns a time control of whole minutes and seconds. */
  public String clock(TimeControl clock) {
    return clock
        .total()
        .map(total -> texts.get("clock.total", total.toMinutes(), clock.increment().toSeconds()))
        .or(() -> clock.moveLimit().map(limit -> texts.get("clock.per-move", limit.toSeconds())))
        .orElse(texts.get("clock.none"));
  }

  /** Returns a preset's name, or "House rules". */
  public String rules(Rules rules) {
    return texts.get("rule." + (Rules.presets().contains(rules) ? rules.id() : "house"));
  }

  /** Returns what wins under some rules, and what they forbid. */
  public String winCondition(Rules rules) {
    if (Rules.presets().contains(rules)) {
      return texts.get("rule." + rules.id() + ".wins");
    }
    List<String> sentences =
        new ArrayList<>(List.of(texts.get("rule.house.run", rules.runLength())));
    for (Side side : Side.values()) {
      if (rules.overline(side) == Overline.NO_WIN) {
        sentences.add(texts.get("rule.house.exact", side(side)));
      }
      rules
          .forbidden(side)
          .forEach(
              foul ->
                  sentences.add(
                      texts.get("rule.house.foul", side(side), foul.describe(texts.locale()))));
    }
    if (rules.blockedEnds()) {
      sentences.add(texts.get("rule.house.blocked"));
    }
    return String.join(" ", sentences);
  }

  /** Returns a file's name, with the game's number if it holds several. */
  public String place(GamePlace place) {
    return place.isOneOfMany() ? texts.get("title.game", place.name(), place.game()) : place.name();
  }
}
