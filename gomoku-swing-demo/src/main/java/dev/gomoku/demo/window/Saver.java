package dev.gomoku.demo.window;

import dev.gomoku.demo.play.GamePlace;
import dev.gomoku.demo.play.Saving;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Save and Save as, with their questions. No answer to them costs another game. */
final class Saver {
  private static final String SUFFIX = ".sgf";

  /** One of the ways in which a {@link Saving} is written. */
  private interface Way {
    GamePlace write(Saving saving) throws IOException;
  }

  private final Context context;
  private final Consumer<String> announce;
  private boolean busy;
  private Runnable waiting = () -> {};

  Saver(Context context, Consumer<String> announce) {
    this.context = context;
    this.announce = announce;
  }

  /** Writes the game back to its place, or asks for one, and runs a task if it has been saved. */
  void save(Runnable onSaved) {
    GamePlace place = context.controller().document().place();
    if (busy) {
      waiting = () -> save(onSaved);
    } else if (place == null) {
      saveAs(onSaved);
    } else {
      writeBack(place, EnumSet.noneOf(Saving.Obstacle.class), onSaved);
    }
  }

  /** Asks for a file. The game's own is written as by {@link #save}. */
  void saveAs(Runnable onSaved) {
    if (busy) {
      waiting = () -> saveAs(onSaved);
      return;
    }
    GamePlace place = context.controller().document().place();
    askForFile(place)
        .ifPresent(
            file -> {
              if (place != null && (place.isIn(file) || place.isIn(withSuffix(file)))) {
                save(onSaved);
              } else {
                saveIn(withSuffix(file), onSaved);
              }
            });
  }

  private void writeBack(GamePlace place, Set<Saving.Obstacle> accepted, Runnable onSaved) {
    Saving saving = present();
    Consumer<Throwable> refused =
        cause -> offerAnotherFile(place, context.dialogs().cause(cause), null, onSaved);
    work(
        place.file(),
        () -> saving.obstacle(accepted),
        found -> {
          if (found.isEmpty()) {
            write(place.file(), saving, Saving::writeBack, refused, onSaved);
            return;
          }
          Runnable accept =
              () -> {
                accepted.add(found.get());
                writeBack(place, accepted, onSaved);
              };
          String why = context.texts().of("obstacle", found.get(), place.unread());
          offerAnotherFile(place, why, found.get().canBeAccepted() ? accept : null, onSaved);
        },
        refused);
  }

  private void offerAnotherFile(
      GamePlace place, String why, @Nullable Runnable accept, Runnable onSaved) {
    String text = context.text("elsewhere.text", place.name()) + "\n\n" + why;
    int answer =
        accept == null
            ? context.dialogs().choose("elsewhere", text, "elsewhere.save-as")
            : context.dialogs().choose("elsewhere", text, "elsewhere.save-as", "elsewhere.anyway");
    if (answer == 0) {
      askForFile(place).ifPresent(file -> saveIn(withSuffix(file), onSaved));
    } else if (answer == 1 && accept != null) {
      accept.run();
    }
  }

  private Optional<Path> askForFile(@Nullable GamePlace place) {
    String name = "gomoku-" + LocalDate.now(ZoneId.systemDefault());
    if (place != null) {
      name = place.name().replaceFirst("(?i)(?<=.)(\\.\\w+)?(\\.gz)?$", "");
      name += place.isOneOfMany() ? "-" + place.game() : "";
    }
    return new FileChooser(context, "save.title")
        .showing(
            new FileNameExtensionFilter(context.text("save.filter") + ", RenLib", "sgf", "lib"))
        .save(context.frame(), name + SUFFIX);
  }

  private static Path withSuffix(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(SUFFIX) || Saving.isLibraryName(file)
        ? file
        : Path.of(file + SUFFIX);
  }

  /** A collection can only be added to, and any other file is replaced after a question. */
  private void saveIn(Path file, Runnable onSaved) {
    Saving saving = present();
    Consumer<Throwable> failed =
        cause -> context.dialogs().error(context.text("save.failed", file.getFileName()), cause);
    work(
        file,
        () -> Saving.isCollection(file),
        many -> {
          if (!Files.exists(file)
              || context.dialogs().confirm(many ? "append" : "replace", file.getFileName())) {
            write(
                file,
                saving,
                it -> many ? it.appendTo(file) : it.writeAlone(file),
                failed,
                onSaved);
          }
        },
        failed);
  }

  private void write(
      Path file, Saving saving, Way way, Consumer<Throwable> onFailure, Runnable onSaved) {
    work(
        file,
        () -> way.write(saving),
        place -> {
          context.controller().markSaved(saving, place);
          context.preferences().rememberFolderOf(file);
          announce.accept(context.text("save.done", context.names().place(place)));
          onSaved.run();
        },
        onFailure);
  }

  private Saving present() {
    return Saving.of(context.controller(), context.names()::player);
  }

  /** A request that comes meanwhile waits, or it would take our own writing for a stranger's. */
  private <T> void work(
      Path file, Callable<T> job, Consumer<T> onDone, Consumer<Throwable> onFailure) {
    busy = true;
    announce.accept(context.text("save.working", file.getFileName()));
    FileWork.start(
        context,
        job,
        result -> finish(() -> onDone.accept(result)),
        cause -> finish(() -> onFailure.accept(cause)));
  }

  private void finish(Runnable nextStep) {
    busy = false;
    announce.accept("");
    nextStep.run();
    if (!busy) {
      Runnable request = waiting;
      waiting = () -> {};
      request.run();
    }
  }
}
