package dev.gomoku.demo.play;

import dev.gomoku.core.Game;
import dev.gomoku.core.Move;
import dev.gomoku.core.Position;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.explorer.KnownLine;
import dev.gomoku.core.explorer.KnownPosition;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.demo.play.Event.Plain;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds positions in the collection or the library that is open, and goes to them. A line that is
 * added to the tree only to get there is not work that would be missed.
 */
public final class Explorer {
  private final Controller controller;
  private final OpenIndex open;

  Explorer(Controller controller, UiThread ui) {
    this.controller = controller;
    this.open =
        new OpenIndex(
            ui,
            () -> controller.tell(Plain.CHANGED),
            cause -> controller.tell(new Event.NotIndexed(cause)));
    controller.listen(event -> open.follow(controller.session(), controller.document().place()));
  }

  /** Tells whether a game of a file with several is open. */
  public boolean isCollection() {
    return open.isCollection();
  }

  /** Tells whether there is an index on its way, and none to use meanwhile. */
  public boolean isIndexing() {
    return open.isBuildingTheFirst();
  }

  /** Returns what the index has in the position shown, once there is an index. */
  public Optional<KnownPosition> here() {
    Game shown = controller.cursor().game();
    // After a foul the board shows the position before it, whose moves are no longer to be had.
    return shown.foul().isPresent() ? Optional.empty() : find(shown);
  }

  /** As {@link #here}, in a collection alone. */
  public Optional<KnownPosition> figures() {
    return here().filter(known -> isCollection());
  }

  private Optional<KnownPosition> find(Game game) {
    return open.index().map(index -> index.find(game.position()));
  }

  /** Returns the other ways in which a library reaches the position shown. */
  public List<KnownLine> otherLines() {
    Game shown = controller.cursor().game();
    return here().filter(known -> open.isLibrary()).stream()
        .flatMap(known -> known.lines().stream())
        .filter(line -> !line.game().equals(shown))
        .toList();
  }

  /** Goes on with a move if the index has the position after it, and tells whether it does. */
  boolean follow(Move move) {
    Game shown = controller.cursor().game();
    boolean known =
        shown.refusal(move).isEmpty()
            && find(shown.play(move)).filter(KnownPosition::isFound).isPresent();
    if (known) {
      show(waysTo(shown.play(move)), shown.play(move));
    }
    return known;
  }

  /**
   * Shows a game's position without leaving what is open, and tells whether it could. In a library
   * that has the position, that is on the library's own line. Otherwise the moves become a
   * variation.
   */
  boolean goTo(Game game) {
    List<Way> ways = open.isCollection() || open.isLibrary() ? waysTo(game) : List.of();
    if (!ways.isEmpty()) {
      controller.tell(Plain.JUMPED);
      show(ways, game);
    }
    return !ways.isEmpty();
  }

  /** As {@link #goTo(Game)}, for a record that has nothing to show but its moves and their end. */
  public boolean goTo(GameRecord pasted) {
    return pasted.warnings().isEmpty()
        && withoutResult(pasted).equals(withoutResult(GameRecord.of(pasted.game())))
        && goTo(pasted.game().atPly(pasted.game().ply()));
  }

  private static GameRecord withoutResult(GameRecord record) {
    return record.toBuilder().result(null).build();
  }

  private void show(List<Way> ways, Game wanted) {
    Study study = controller.session().study();
    Way way =
        ways.stream()
            .filter(any -> open.isLibrary() && study.has(any.game.moves()))
            .findFirst()
            .orElse(ways.get(0));
    boolean saved = controller.isSaved();
    controller.tree().showOnwards(study.along(way.game.moves()));
    if (saved && !controller.isSaved()) {
      controller.markNothingToSave();
    }
    if (!way.game.equals(wanted)) {
      controller.tell(new Event.Transposed(way.symmetry));
    }
  }

  /** Moves that lead to a position, and what turns their stones into it. */
  private record Way(Game game, Symmetry symmetry) {}

  /** Returns the game itself and then the index's lines, as far as they start as the tree does. */
  private List<Way> waysTo(Game game) {
    Position start = controller.session().record().start();
    Stream<Way> known =
        find(game).stream()
            .flatMap(position -> position.lines().stream())
            .map(line -> new Way(line.game(), line.symmetry()));
    return Stream.concat(Stream.of(new Way(game, Symmetry.IDENTITY)), known)
        .filter(way -> way.game.atPly(0).position().equals(start))
        .toList();
  }

  /** Shows the move of the game just opened after which it has a position, once it is turned. */
  public void seek(Position position, Symmetry symmetry) {
    Game game = controller.session().game();
    for (int ply = 0; ply <= game.ply() && game.size().equals(position.size()); ply++) {
      if (game.atPly(ply).position().transform(symmetry).equals(position)) {
        controller.replay().seek(ply);
        return;
      }
    }
  }

  void close() {
    open.close();
  }
}
