package dev.gomoku.demo.window;

import dev.gomoku.core.Position;
import dev.gomoku.core.Symmetry;
import dev.gomoku.core.explorer.KnownGame;
import dev.gomoku.core.explorer.KnownPosition;
import java.util.List;

/** Lists the open collection's games that reach the position shown, and opens one at that move. */
record FoundGamesDialog(Context context, Transfers transfers, BoardCanvas board) {
  private static final int MOST_LISTED = 1000;

  void show() {
    context.controller().explorer().figures().ifPresent(this::show);
  }

  private void show(KnownPosition known) {
    List<KnownGame> games = known.games().stream().limit(MOST_LISTED).toList();
    GameTable table = new GameTable(context);
    games.forEach(game -> table.add(game.origin().game().orElseThrow(), game.toRecord()));
    table
        .ask(context.text("explorer.listed", known.counts().games(), games.size()), List.of())
        .ifPresent(row -> open(games.get(row), known.position()));
  }

  private void open(KnownGame game, Position position) {
    Symmetry before = board.getOrientation();
    transfers.openInCollection(
        game.origin().game().orElseThrow(),
        () -> {
          context.controller().explorer().seek(position, game.symmetry());
          board.setOrientation(game.symmetry().andThen(before));
        });
  }
}
