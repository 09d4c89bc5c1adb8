package dev.gomoku.demo.window;

import dev.gomoku.demo.settings.Setting;
import java.awt.Component;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.ToIntFunction;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileFilter;
import javax.swing.filechooser.FileView;
import javax.swing.plaf.basic.BasicHTML;
import org.jspecify.annotations.Nullable;

/** Asks for a file, starting in the folder that was used last. */
final class FileChooser {
  private final Context context;
  private final String titleKey;
  private @Nullable FileFilter filter;

  FileChooser(Context context, String titleKey) {
    this.context = context;
    this.titleKey = titleKey;
  }

  FileChooser showing(FileFilter only) {
    filter = only;
    return this;
  }

  Optional<Path> open(Component owner) {
    return ask(chooser -> chooser.showOpenDialog(owner));
  }

  Optional<Path> save(Component owner, String suggestedName) {
    return ask(
        chooser -> {
          chooser.setSelectedFile(new File(suggestedName));
          return chooser.showSaveDialog(owner);
        });
  }

  private Optional<Path> ask(ToIntFunction<JFileChooser> show) {
    // A slow disk can keep the chooser from showing for seconds, in which nobody can move.
    Runnable release = context.controller().hold();
    try {
      JFileChooser chooser =
          new JFileChooser(
              context.preferences().get(Setting.FOLDER).map(Path::toFile).orElse(null));
      chooser.setDialogTitle(context.text(titleKey));
      chooser.setPreferredSize(Widgets.size(640, 420));
      chooser.setFileView(new PlainNames());
      if (filter != null) {
        chooser.setFileFilter(filter);
      }
      return chosen(chooser, show.applyAsInt(chooser));
    } finally {
      release.run();
    }
  }

  private Optional<Path> chosen(JFileChooser chooser, int answer) {
    try {
      return answer == JFileChooser.APPROVE_OPTION
          ? Optional.of(chooser.getSelectedFile().toPath().toAbsolutePath())
          : Optional.empty();
    } catch (InvalidPathException e) {
      context.dialogs().error(context.text("error.file-name"), e);
      return Optional.empty();
    }
  }

  /** The chooser's own labels would read a file name that starts with a tag as HTML. */
  private static final class PlainNames extends FileView {
    @Override
    public @Nullable String getName(File file) {
      return BasicHTML.isHTMLString(file.getName()) ? " " + file.getName() : null;
    }
  }
}
