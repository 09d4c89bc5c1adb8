package dev.gomoku.core.json;

import dev.gomoku.core.Board;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Foul;
import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Outcome;
import dev.gomoku.core.Overline;
import dev.gomoku.core.Pass;
import dev.gomoku.core.Position;
import dev.gomoku.core.Refusal;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.live.LiveAction;
import dev.gomoku.core.live.LiveEvent;
import dev.gomoku.core.live.LiveGame;
import dev.gomoku.core.live.LiveRefusal;
import dev.gomoku.core.live.TimeControl;
import dev.gomoku.core.opening.Opening;
import dev.gomoku.core.opening.OpeningAction;
import dev.gomoku.core.opening.OpeningAction.Branch;
import dev.gomoku.core.opening.OpeningProtocol;
import dev.gomoku.core.opening.OpeningRefusal;
import dev.gomoku.core.opening.OpeningTask;
import dev.gomoku.core.opening.RenjuOpening;
import dev.gomoku.core.opening.Seat;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.core.records.RecordedResult;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What our values write, read and refuse, under any mapper. It needs no test library, so that it
 * also runs as a program after shrinking. In the JSON here, ` stands for a double quote.
 */
public final class JsonCases {
  private static final Game FORK = Game.start(Rules.renju()).play("g8 a1 i8 c1 h7 e1 h9 g1");
  private static final Game THREE =
      Notation.parseGame("black:a1,b1 turn:black", Rules.parse("run=3"), new BoardSize(4, 3));
  private static final String START = "`rule`:`renju`,`size`:`15x15`";
  private static final String H8 = "{`x`:7,`y`:7}";
  private static final String TOO_LONG = "longer than the limit";

  private final Mapper mapper;
  private final List<String> faults = new ArrayList<>();

  /** Each sample that was written, by its type. */
  final List<Map.Entry<Class<?>, String>> samples = new ArrayList<>();

  JsonCases(Mapper mapper) {
    this.mapper = mapper;
  }

  /** Prints each case that fails. */
  public static void main(String[] args) {
    for (Mapper mapper : Mapper.all()) {
      new JsonCases(mapper).faults().forEach(fault -> System.out.println(mapper + ": " + fault));
    }
  }

  List<String> faults() {
    smallValues();
    games();
    openings();
    liveGames();
    constants();
    keys();
    missingOrMistyped();
    contradictions();
    oversized();
    return faults;
  }

  private void smallValues() {
    writes(Cell.of(0, 2), "{`x`:0,`y`:2}");
    writes(new BoardSize(9, 7), "{`width`:9,`height`:7,`square`:false}");
    writes(Rules.renju(), "`renju`");
    reads(Move.class, H8, Cell.of(7, 7));
    reads(Move.class, "`h8`", Cell.of(7, 7));
    reads(Move.class, "`PASS`", Pass.PASS);
    reads(Move.class, "`pass`", Pass.PASS);
    reads(Cell.class, "{`y`:7,`note`:[1,{}],`x`:7}", Cell.of(7, 7));
    reads(BoardSize.class, "{`width`:9,`height`:9}", BoardSize.square(9));
  }

  private void games() {
    Game one = Game.start(Rules.renju()).play("h8");
    writes(one.undo(), "{`version`:1," + START + ",`moves`:``,`over`:false}");
    writes(
        one.loseOnTime(Side.WHITE),
        "{`version`:1,"
            + START
            + ",`moves`:`h8`,`winner`:`black`,`reason`:`timeout`,`cells`:``,`over`:true}");
    writes(one.board(), "{`version`:1,`size`:`15x15`,`black`:`h8`,`white`:``,`full`:false}");
    writes(
        one.position(),
        "{`version`:1,`size`:`15x15`,`black`:`h8`,`white`:``,`rule`:`renju`,`toMove`:`white`,`over`:false}");
    writes(
        THREE.play("c1").outcome().orElseThrow(),
        "{`version`:1,`winner`:`black`,`reason`:`run`,`cells`:`a1 b1 c1`}");
    writes(
        RecordedResult.win(Side.WHITE, RecordedResult.Reason.FORFEIT).withDetail("left"),
        "{`version`:1,`reason`:`forfeit`,`winner`:`white`,`detail`:`left`}");
    reads(Game.class, game("h8", ""), one);
    reads(Game.class, game("h8", ",`winner`:null,`reason`:`agreement`"), one.agreeDraw());
    for (Game game :
        List.of(
            FORK.playRefereed(Cell.parse("h8")),
            FORK.resign(Side.WHITE),
            FORK.loseOnTime(Side.BLACK),
            FORK.forfeit(Side.WHITE),
            FORK.agreeDraw(),
            FORK.pass().pass(),
            THREE.play("c1"))) {
      Outcome end = game.outcome().orElseThrow();
      List.of(game, game.position(), game.rules(), GameRecord.of(game), end, RecordedResult.of(end))
          .forEach(this::comesBack);
    }
  }

  private void openings() {
    writesAction("h8", "{`cell`:" + H8 + "}");
    writesAction("keep h8", "{`cell`:" + H8 + ",`kept`:true}");
    writesAction("black", "{`side`:`BLACK`}");
    writesAction("number 3", "{`number`:3}");
    writesAction("offer h8 a2", "{`cells`:[" + H8 + ",{`x`:0,`y`:1}]}");
    writesAction("offer", "{`cells`:[]}");
    writesAction("add-two", "`ADD_TWO`");
    reads(OpeningAction.class, "{`side`:`Black`}", OpeningAction.parse("black"));
    reads(OpeningAction.class, "`offer-ten`", Branch.OFFER_TEN);
    reads(OpeningAction.class, "{`cell`:" + H8 + ",`kept`:false}", OpeningAction.parse("h8"));
    reads(OpeningAction.Keep.class, "{`cell`:" + H8 + "}", OpeningAction.parse("keep h8"));
    writes(
        OpeningProtocol.SWAP2.start(Rules.renju()).apply(OpeningAction.parse("h8")),
        "{`version`:1,`protocol`:`swap2`," + START + ",`actions`:`h8`,`finished`:false}");
  }

  private void writesAction(String text, String json) {
    writes(OpeningAction.parse(text), json);
    reads(OpeningAction.class, json, OpeningAction.parse(text));
  }

  private void liveGames() {
    LiveGame live =
        LiveGame.builder()
            .protocol(OpeningProtocol.SWAP2)
            .clock(TimeControl.parse("9s+1s"))
            .start(Instant.EPOCH)
            .apply(Seat.FIRST, LiveAction.play(7, 7), Instant.ofEpochMilli(1500));
    writes(live, "`" + live.toText() + "`");
    writes(live.clock(), "`9s+1s`");
    writes(LiveAction.play(-1, 3), "`-1,3`");
    writes(
        live.events().get(0), "{`seat`:`FIRST`,`action`:`h8`,`time`:`1970-01-01T00:00:01.500Z`}");
  }

  private void constants() {
    writes(Side.BLACK, "`BLACK`");
    for (Enum<?>[] values :
        List.<Enum<?>[]>of(
            Side.values(),
            Pass.values(),
            Foul.values(),
            Overline.values(),
            Refusal.values(),
            Symmetry.values(),
            Outcome.Reason.values(),
            RecordedResult.Reason.values(),
            Seat.values(),
            Branch.values(),
            OpeningProtocol.values(),
            OpeningRefusal.values(),
            OpeningTask.values(),
            RenjuOpening.values(),
            LiveAction.Kind.values(),
            LiveRefusal.values())) {
      for (Enum<?> value : values) {
        writes(value, "`" + value.name() + "`");
        // Under Jackson 3, release 0.2.0 wrote this.
        reads(value.getDeclaringClass(), "`" + value + "`", value);
      }
      refuses(values[0].getDeclaringClass(), "0", "is not one of " + values[0].name());
      refuses(values[0].getDeclaringClass(), "``", "is not one of " + values[0].name());
    }
  }

  private void keys() {
    key(Cell.class, Cell.of(7, 7), "h8");
    key(Move.class, Cell.of(7, 7), "h8");
    key(Move.class, Pass.PASS, "PASS");
    key(Side.class, Side.BLACK, "BLACK");
    key(BoardSize.class, BoardSize.DEFAULT, "15x15");
    key(Rules.class, Rules.caro(), "caro");
    key(OpeningAction.class, OpeningAction.parse("keep h8"), "keep h8");
    key(LiveAction.class, LiveAction.RESIGN, "resign");
    expect(
        "Black as a key",
        () -> mapper.keyReader().read(json("{`Black`:1}"), Side.class),
        Map.of(Side.BLACK, 1));
  }

  private void missingOrMistyped() {
    for (Class<?> type : List.of(Cell.class, Move.class)) {
      refuses(type, "{}", "no value for 'x'");
      refuses(type, "{`x`:7}", "no value for 'y'");
      refuses(type, "{`x`:7,`y`:null}", "no value for 'y'");
      refuses(type, "{`x`:7.9,`y`:null}", "'x' must be a whole number, not 7.9");
      refuses(type, "{`x`:`7`,`y`:7}", "'x' must be a whole number, not the string '7'");
      refuses(type, "{`x`:true,`y`:7}", "'x' must be a whole number, not true");
      refuses(type, "{`x`:[7],`y`:7}", "'x' must be a whole number, not a list");
      refuses(type, "{`x`:4294967303,`y`:7}", "'x' is out of range");
      refuses(type, "{`x`:18446744073709551623,`y`:7}", "Cannot deserialize");
      refuses(type, "{`x`:26,`y`:7}", "no board has a cell");
      refuses(type, "[7,7]", "must be an object, not a list");
      refuses(type, "7", "must be an object, not 7");
    }
    refuses(BoardSize.class, "{`width`:9}", "no value for 'height'");
    refuses(Board.class, "{`size`:15,`black`:``,`white`:``}", "'size' must be a string, not 15");
    refuses(Board.class, "{`size`:`9`,`black`:[`h8`],`white`:``}", "'black' must be a string");
    refuses(Board.class, "{`size`:`9`,`black`:`pass`,`white`:``}", "a pass is not a cell");
    refuses(Position.class, "{" + START + ",`black`:``,`white`:``}", "no value for 'toMove'");
    refuses(Game.class, "{`over`:false}", "no value for 'moves'");
    refuses(Game.class, game("h8", ",`version`:2"), "has format 2");
    refuses(Game.class, game("h8", ",`over`:`no`"), "'over' must be true or false");
    refuses(Game.class, game("h8", ",`reason`:`boredom`"), "'boredom' is not one of RUN, FOUL");
    refuses(Opening.class, "{`protocol`:`rif`," + START + "}", "no value for 'actions'");
    refuses(OpeningAction.class, "{}", "needs just one of");
    refuses(OpeningAction.NameNumber.class, "{}", "needs just one of");
    refuses(OpeningAction.NameNumber.class, "{`number`:2.5}", "must be a whole number");
    refuses(OpeningAction.ChooseSide.class, "{`side`:0}", "'side' must be a string");
    refuses(OpeningAction.Place.class, "{`cell`:{}}", "'cell' has no value for 'x'");
    refuses(OpeningAction.Offer.class, "{`cells`:[null]}", "an item of the JSON's 'cells' is null");
    refuses(OpeningAction.class, "{`cells`:" + H8 + "}", "'cells' must be a list, not an object");
    refuses(LiveEvent.class, "{`seat`:`FIRST`,`action`:`h8`}", "no value for 'time'");
    refuses(LiveEvent.class, "{`seat`:`FIRST`,`action`:`h8`,`time`:`noon`}", "is not a time");
  }

  private void contradictions() {
    refuses(Cell.class, "{`x`:1,`y`:1,`x`:2}", "has 'x' twice");
    refuses(BoardSize.class, "{`width`:9,`height`:7,`square`:true}", "'square' is true, which");
    refuses(Board.class, "{`size`:`9`,`black`:``,`white`:``,`full`:true}", "'full' is true, which");
    refuses(
        Position.class,
        "{" + START + ",`black`:``,`white`:``,`toMove`:`black`,`over`:true}",
        "'over' is true, which");
    refuses(Game.class, game("h8", ",`winner`:`black`"), "no value for 'reason'");
    refuses(
        Game.class,
        game("h8 a1 i8 a3 j8 a5 k8 a7 l8", ",`winner`:`white`"),
        "no value for 'reason'");
    refuses(Game.class, game("h8", ",`cells`:`h8`"), "no value for 'reason'");
    refuses(Game.class, game("h8", ",`over`:true"), "'over' is true, which");
    refuses(Game.class, game("h8", ",`reason`:`agreement`,`over`:false"), "'over' is false, which");
    refuses(Game.class, game("h8", ",`winner`:`black`,`reason`:`agreement`"), "has no 'winner'");
    refuses(Game.class, game("h8", ",`reason`:`resignation`"), "no value for 'winner'");
    refuses(Game.class, game("h8", ",`reason`:`two-passes`"), "do not lead to this end");
    refuses(
        Game.class,
        game("h8", ",`winner`:`black`,`reason`:`foul`,`cells`:`a1`"),
        "do not lead to this end");
    refuses(Game.class, game("h8 h8", ""), "occupied");
    refuses(Outcome.class, "{`winner`:`black`,`reason`:`run`}", "'cells' do not fit");
    refuses(
        Outcome.class,
        "{`winner`:`black`,`reason`:`run`,`cells`:`a1 b1 c1 h8`}",
        "'cells' do not fit");
    refuses(
        Outcome.class,
        "{`winner`:`black`,`reason`:`run`,`cells`:`a1 b1 c1 c1`}",
        "'cells' do not fit");
    refuses(Outcome.class, "{`winner`:`black`,`reason`:`foul`}", "'cells' do not fit");
    refuses(Outcome.class, "{`reason`:`agreement`,`cells`:`h8`}", "'cells' do not fit");
    refuses(RecordedResult.class, "{`reason`:`resignation`}", "needs a 'winner'");
    refuses(RecordedResult.class, "{`reason`:`agreement`,`winner`:`black`}", "has no 'winner'");
    refuses(
        Opening.class,
        "{`protocol`:`rif`," + START + ",`actions`:``,`finished`:true}",
        "'finished' is true, which");
    refuses(OpeningAction.class, "{`side`:`BLACK`,`number`:2}", "needs just one of");
    refuses(OpeningAction.class, "{`number`:2,`kept`:true}", "'kept' is true, which");
    refuses(OpeningAction.Place.class, "{`cell`:" + H8 + ",`kept`:true}", "another kind of action");
  }

  private void oversized() {
    String moves = "a1 ".repeat(350_000);
    for (Class<?> type :
        List.of(
            Move.class,
            BoardSize.class,
            Rules.class,
            OpeningAction.class,
            LiveAction.class,
            TimeControl.class,
            LiveGame.class)) {
      refuses(type, "`offer " + moves + "`", TOO_LONG);
    }
    refuses(Game.class, game(moves, ""), TOO_LONG);
    // These have no end, so the refusal must come while they are being read.
    refuses(OpeningAction.class, "{`cells`:[" + (H8 + ",").repeat(80_000), TOO_LONG);
    refuses(
        Cell.class,
        "{`a`:`" + "x".repeat(600_000) + "`,`b`:`" + "x".repeat(600_000) + "`,`c`:",
        TOO_LONG);
  }

  private static String game(String moves, String more) {
    return "{" + START + ",`moves`:`" + moves + "`" + more + "}";
  }

  private static String json(String text) {
    return text.replace('`', '"');
  }

  private void writes(Object value, String json) {
    expect("writing " + value, () -> mapper.writer().write(value), json(json));
    comesBack(value);
  }

  private void comesBack(Object value) {
    Class<?> type = value.getClass();
    expect(
        "writing and reading " + value,
        () -> {
          String json = mapper.writer().write(value);
          samples.add(Map.entry(type, json));
          return mapper.reader().read(json, type);
        },
        value);
  }

  private void reads(Class<?> type, String json, Object value) {
    expect("reading " + json, () -> mapper.reader().read(json(json), type), value);
  }

  private void key(Class<?> type, Object key, String text) {
    String json = json("{`" + text + "`:1}");
    expect("writing the key " + key, () -> mapper.writer().write(Map.of(key, 1)), json);
    expect("reading " + json, () -> mapper.keyReader().read(json, type), Map.of(key, 1));
  }

  private void refuses(Class<?> type, String json, String cause) {
    String what = type.getSimpleName() + " from " + json.substring(0, Math.min(json.length(), 120));
    try {
      faults.add(what + " gives " + mapper.reader().read(json(json), type));
    } catch (IOException | RuntimeException e) {
      if (!String.valueOf(e.getMessage()).contains(cause)) {
        faults.add(what + " is not refused for \"" + cause + "\", but with " + e);
      }
    }
  }

  private interface Step {
    Object take() throws IOException;
  }

  private void expect(String what, Step step, Object expected) {
    try {
      Object actual = step.take();
      if (!expected.equals(actual)) {
        faults.add(what + " gives " + actual + ", not " + expected);
      }
    } catch (IOException | RuntimeException e) {
      faults.add(what + " throws " + e);
    }
  }
}
