package dev.gomoku.demo.window;

import dev.gomoku.core.Side;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.settings.SettingsFile;
import dev.gomoku.swing.BoardTheme;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings in force and the theme that they describe. Every change is saved at once. */
final class Preferences {
  /** Something that went wrong with a file and does not stop the game, with its text's key. */
  record Problem(String key, Path file) {}

  static final List<Setting<?>> THEME =
      List.of(
          Setting.BACKGROUND,
          Setting.STONES,
          Setting.BOARD_IMAGE,
          Setting.BLACK_IMAGE,
          Setting.WHITE_IMAGE);

  private static final List<Setting<Optional<Path>>> IMAGES =
      List.of(Setting.BOARD_IMAGE, Setting.BLACK_IMAGE, Setting.WHITE_IMAGE);

  private final SettingsFile file;
  private DemoSettings settings;
  private BoardTheme theme;
  private @Nullable Problem problem;
  private Consumer<DemoSettings> onChange = before -> {};

  Preferences(SettingsFile file) {
    SettingsFile.Contents contents = file.load();
    this.file = file;
    this.settings = contents.settings();
    this.problem =
        switch (contents.condition()) {
          case SOUND -> null;
          case DAMAGED -> new Problem("settings.damaged", file.path());
          case NEWER -> new Problem("settings.newer", file.path());
        };
    this.theme = loadTheme(settings);
  }

  /** Sets the listener, which is given the settings as they were before the change. */
  void onChange(Consumer<DemoSettings> listener) {
    onChange = listener;
  }

  DemoSettings settings() {
    return settings;
  }

  BoardTheme theme() {
    return theme;
  }

  <T> T get(Setting<T> setting) {
    return settings.get(setting);
  }

  <T> void set(Setting<T> setting, T value) {
    set(settings.with(setting, value));
  }

  /** Takes settings, with a copy of each image that is new, so that its file may move or go. */
  void setWithImages(DemoSettings chosen) {
    ImageCopies copies = new ImageCopies(file.path().resolveSibling("images"));
    DemoSettings next = chosen;
    List<Path> replaced = new ArrayList<>();
    for (Setting<Optional<Path>> image : IMAGES) {
      if (!chosen.get(image).equals(get(image))) {
        get(image).ifPresent(replaced::add);
        next = next.with(image, chosen.get(image).map(copies::keep));
      }
    }
    set(next);
    // Unless the settings could not be saved, and so still name them.
    DemoSettings stored = file.load().settings();
    IMAGES.forEach(image -> stored.get(image).ifPresent(replaced::remove));
    replaced.forEach(copies::drop);
  }

  void rememberFolderOf(Path opened) {
    set(Setting.FOLDER, Optional.ofNullable(opened.toAbsolutePath().getParent()));
  }

  void set(DemoSettings next) {
    DemoSettings before = settings;
    settings = next;
    if (next.differs(before, THEME)) {
      theme = loadTheme(next);
    }
    try {
      // Another window may have changed other settings since these were loaded.
      if (!file.save(file.load().settings().withChanges(before, next))) {
        problem = new Problem("settings.newer", file.path());
      }
    } catch (IOException e) {
      problem = new Problem("settings.unwritable", file.path());
    }
    onChange.accept(before);
  }

  void report(String key, Path about) {
    problem = new Problem(key, about);
  }

  /** Returns the latest problem, once. */
  Optional<Problem> takeProblem() {
    Optional<Problem> taken = Optional.ofNullable(problem);
    problem = null;
    return taken;
  }

  private BoardTheme loadTheme(DemoSettings chosen) {
    BoardTheme loaded = BoardTheme.of(chosen.get(Setting.BACKGROUND), chosen.get(Setting.STONES));
    loaded = withStones(loaded, Side.BLACK, chosen.get(Setting.BLACK_IMAGE));
    loaded = withStones(loaded, Side.WHITE, chosen.get(Setting.WHITE_IMAGE));
    return chosen
        .get(Setting.BOARD_IMAGE)
        .flatMap(this::image)
        .map(loaded::withBoardImage)
        .orElse(loaded);
  }

  private BoardTheme withStones(BoardTheme base, Side side, Optional<Path> path) {
    return path.flatMap(this::image).map(image -> base.withStoneImage(side, image)).orElse(base);
  }

  private Optional<BufferedImage> image(Path path) {
    try {
      return Optional.of(ImageFiles.read(path));
    } catch (IOException e) {
      problem = new Problem("settings.image-lost", path);
      return Optional.empty();
    }
  }
}
