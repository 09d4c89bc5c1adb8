package dev.gomoku.demo.window;

import dev.gomoku.core.Game;
import dev.gomoku.core.Notation;
import dev.gomoku.core.Side;
import dev.gomoku.core.records.GameRecord;
import dev.gomoku.demo.play.GamePlace;
import dev.gomoku.demo.play.RecordFile;
import dev.gomoku.demo.play.Session;
import dev.gomoku.demo.play.Setup;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Opens games from files and the clipboard, and leaves them. A failure leaves the game as it was.
 */
record Transfers(Context context, Consumer<String> announce, Saver saver) {
  /** Runs a task that drops the game, once its work is saved or the user has let it go. */
  void leave(Runnable task) {
    int answer =
        context.controller().isSaved()
            ? 1
            : context
                .dialogs()
                .choose("leave", context.text("leave.text"), "leave.save", "leave.discard");
    if (answer == 0) {
      // Asks again only if the game has changed while it was being written.
      saver.save(() -> leave(task));
    } else if (answer == 1) {
      task.run();
    }
  }

  /** As {@link #leave}, and tells the task whether an unfinished game is to come back. */
  void exit(Consumer<Boolean> close) {
    if (context.controller().isSaved() || !context.controller().session().isUnfinished()) {
      leave(() -> close.accept(true));
      return;
    }
    switch (context
        .dialogs()
        .choose(
            "unfinished",
            context.text("unfinished.text"),
            "unfinished.keep",
            "leave.save",
            "unfinished.discard")) {
      case 0 -> close.accept(true);
      case 1 -> saver.save(() -> exit(close));
      case 2 -> close.accept(false);
      default -> {}
    }
  }

  void open() {
    new FileChooser(context, "open.title").open(context.frame()).ifPresent(this::open);
  }

  void open(Path file) {
    Game present = context.controller().shown();
    announce.accept(context.text("open.working", file.getFileName()));
    read(
        String.valueOf(file.getFileName()),
        () -> RecordFile.read(file, present),
        record -> false,
        (games, record) -> {
          GamePlace own = context.controller().document().place();
          if (own == null || !games.differsFrom(own)) {
            show(file, games, record);
            return;
          }
          // The game that is being left has just been saved into this very file.
          new FileWork(context, context.text("open.failed", file.getFileName()))
              .start(
                  () -> games.readAgainFrom(record),
                  again -> show(file, again, again.items().get(0).record().orElseThrow()));
        });
  }

  /** Opens another game of the open collection, and then runs a task. */
  void openInCollection(int game, Runnable onOpen) {
    Path file = Objects.requireNonNull(context.controller().document().place()).file();
    Game present = context.controller().shown();
    leave(
        () ->
            new FileWork(context, context.text("open.failed", file.getFileName()))
                .start(
                    () -> RecordFile.read(file, present, game),
                    games -> {
                      show(file, games, games.items().get(0).record().orElseThrow());
                      onOpen.run();
                    }));
  }

  private void show(Path file, RecordFile games, GameRecord record) {
    context.controller().start(Session.open(record), games.documentOf(record));
    context.preferences().rememberFolderOf(file);
    announce.accept(context.text("open.done", file.getFileName()));
  }

  /** Reads a game, and leaves the present one for it unless it could be shown in that. */
  private void read(
      String name,
      Callable<RecordFile> reading,
      Predicate<GameRecord> showInPlace,
      BiConsumer<RecordFile, GameRecord> start) {
    String failure = context.text("open.failed", name);
    new FileWork(context, failure)
        .start(
            reading,
            games -> {
              announce.accept("");
              try {
                (games.hasMany()
                        ? new GameChooser(context, name, games).ask()
                        : Optional.of(games.only()))
                    .filter(showInPlace.negate())
                    .ifPresent(record -> leave(() -> start.accept(games, record)));
              } catch (IOException broken) {
                context.dialogs().error(failure, broken);
              }
            });
  }

  void copy() {
    try {
      clipboard()
          .setContents(
              new StringSelection(Notation.formatGame(context.controller().shown())), null);
      announce.accept(context.text("copy.done"));
    } catch (IllegalStateException busy) {
      context.dialogs().error(context.text("copy.failed"), busy);
    }
  }

  /**
   * Bare stones are looked up in an open library or collection, or else played on with the present
   * players. Anything more is opened like a file.
   */
  void paste() {
    Session present = context.controller().session();
    Setup players = Setup.of(present.player(Side.BLACK), present.player(Side.WHITE));
    read(
        context.text("paste.name"),
        () -> RecordFile.read(clipboardText(), present.game()),
        context.controller().explorer()::goTo,
        (games, record) ->
            context
                .controller()
                .start(
                    isBare(record) ? Session.start(players, record.game()) : Session.open(record)));
  }

  private static boolean isBare(GameRecord record) {
    return !record.game().isOver()
        && record.warnings().isEmpty()
        && record.equals(GameRecord.of(record.game()));
  }

  private String clipboardText() throws IOException, UnsupportedFlavorException {
    if (clipboard().isDataFlavorAvailable(DataFlavor.stringFlavor)
        && clipboard().getData(DataFlavor.stringFlavor) instanceof String text
        && !text.isBlank()) {
      return text;
    }
    throw new IOException(context.text("paste.empty"));
  }

  private Clipboard clipboard() {
    return context.frame().getToolkit().getSystemClipboard();
  }
}
