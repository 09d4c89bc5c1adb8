package dev.gomoku.demo.window;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.text.Language;
import dev.gomoku.swing.BoardImages;
import dev.gomoku.swing.BoardTheme;
import dev.gomoku.swing.BoardTheme.Stones;
import dev.gomoku.swing.BoardTheme.Surface;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Edits a draft of the settings, which takes effect when it is accepted. */
final class SettingsDialog {
  private static final int GAP = UIScale.scale(8);

  private final Context context;
  private DemoSettings draft;

  SettingsDialog(Context context) {
    this.context = context;
    this.draft = context.preferences().settings();
  }

  void show() {
    JComponent boards =
        swatches(Setting.BACKGROUND, Surface.values(), board -> BoardTheme.of(board, Stones.SHELL));
    JComponent stones =
        swatches(Setting.STONES, Stones.values(), style -> BoardTheme.of(Surface.KAYA, style));
    Form form =
        new Form()
            .heading(context.text("settings.board"))
            .row(boards)
            .heading(context.text("settings.stones"))
            .row(stones)
            .heading(context.text("settings.images"))
            .row(
                grid(
                    3,
                    image(Setting.BOARD_IMAGE),
                    image(Setting.BLACK_IMAGE),
                    image(Setting.WHITE_IMAGE)))
            .heading(context.text("settings.general"))
            .row(
                grid(
                    2,
                    flag(Setting.DARK),
                    flag(Setting.EFFECTS),
                    flag(Setting.MOVE_NUMBERS),
                    flag(Setting.MUSIC)))
            .row(context.text("settings.language"), language());
    int chosen = List.of(Surface.values()).indexOf(draft.get(Setting.BACKGROUND));
    JComponent first = (JComponent) boards.getComponent(chosen);
    if (context.dialogs().ask("settings", form.panel(), first)) {
      context.preferences().setWithImages(draft);
    }
  }

  private static JPanel grid(int columns, JComponent... cells) {
    return Widgets.panel(new GridLayout(0, columns, GAP, GAP / 2), cells);
  }

  private <E extends Enum<E>> JPanel swatches(
      Setting<E> setting, E[] values, Function<E, BoardTheme> sample) {
    JPanel row = grid(values.length);
    ButtonGroup group = new ButtonGroup();
    for (E value : values) {
      JToggleButton button =
          new JToggleButton(context.texts().of(setting.key(), value), value == draft.get(setting));
      button.setName(setting.format().apply(value));
      button.setIcon(
          Widgets.icon(
              104, width -> BoardImages.swatch(width, width * 2 / 3, sample.apply(value))));
      button.setVerticalTextPosition(SwingConstants.BOTTOM);
      button.setHorizontalTextPosition(SwingConstants.CENTER);
      button.putClientProperty(FlatClientProperties.STYLE_CLASS, "swatch");
      button.addActionListener(click -> draft = draft.with(setting, value));
      group.add(button);
      row.add(button);
    }
    return row;
  }

  private JCheckBox flag(Setting<Boolean> setting) {
    JCheckBox box = new Caption(context.text("settings." + setting.key())).on(new JCheckBox());
    box.setName(setting.key());
    box.setSelected(draft.get(setting));
    box.addActionListener(click -> draft = draft.with(setting, box.isSelected()));
    return box;
  }

  private JComboBox<Language> language() {
    JComboBox<Language> box =
        Widgets.comboBox(
            Setting.LANGUAGE.key(),
            List.of(Language.values()),
            draft.get(Setting.LANGUAGE),
            language -> context.texts().of("language", language));

    box.addActionListener(change -> draft = draft.with(Setting.LANGUAGE, Widgets.selected(box)));
    return box;
  }

  /** Makes a button that picks an image, beside one that drops it. */
  private JPanel image(Setting<Optional<Path>> setting) {
    String purpose = context.text("settings." + setting.key());
    JButton pick = Widgets.named(Widgets.plain(new JButton()), setting.key(), purpose);
    JButton drop =
        Widgets.named(
            new JButton(Glyph.CROSS.icon()),
            setting.key() + ".drop",
            context.text("settings.drop", purpose));
    Runnable refresh =
        () -> {
          pick.setText(
              draft
                  .get(setting)
                  .map(file -> String.valueOf(file.getFileName()))
                  .orElse(purpose + "…"));
          drop.setVisible(draft.get(setting).isPresent());
        };
    pick.setToolTipText(purpose);
    pick.setPreferredSize(Widgets.size(100, 30));
    pick.addActionListener(
        click -> {
          pickImage(pick).ifPresent(file -> draft = draft.with(setting, Optional.of(file)));
          refresh.run();
        });
    drop.addActionListener(
        click -> {
          draft = draft.with(setting, Optional.empty());
          refresh.run();
        });
    refresh.run();
    JPanel both = Widgets.panel(new BorderLayout(GAP / 4, 0), pick);
    both.add(drop, BorderLayout.LINE_END);
    return both;
  }

  private Optional<Path> pickImage(JComponent owner) {
    Optional<Path> file =
        new FileChooser(context, "image.title")
            .showing(
                new FileNameExtensionFilter(
                    context.text("image.filter"), "png", "jpg", "jpeg", "gif", "bmp"))
            .open(owner);
    try {
      if (file.isPresent()) {
        ImageFiles.read(file.get());
      }
      return file;
    } catch (IOException e) {
      new Dialogs(owner, context.texts())
          .error(context.text("open.failed", file.orElseThrow().getFileName()), e);
      return Optional.empty();
    }
  }
}
