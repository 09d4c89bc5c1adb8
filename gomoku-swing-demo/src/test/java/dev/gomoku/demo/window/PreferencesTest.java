package dev.gomoku.demo.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import dev.gomoku.demo.settings.SettingsFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
  @TempDir Path folder;

  private Preferences newWindow() {
    return new Preferences(new SettingsFile(folder));
  }

  @Test
  void aWindowDoesNotUndoWhatAnotherHasSet() {
    Preferences first = newWindow();
    Preferences second = newWindow();
    first.set(Setting.DARK, true);
    second.set(Setting.MOVE_NUMBERS, true);

    assertThat(newWindow().get(Setting.DARK)).isTrue();
    assertThat(newWindow().get(Setting.MOVE_NUMBERS)).isTrue();
  }

  @Test
  void anImageOutlivesItsFileAndOnlyOurCopyIsEverDeleted() throws IOException {
    Path image = folder.resolve("wood.png");
    ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", image.toFile());
    Preferences window = newWindow();
    window.setWithImages(window.settings().with(Setting.BOARD_IMAGE, Optional.of(image)));
    Path moved = Files.move(image, folder.resolve("moved.png"));
    assertThat(newWindow().takeProblem()).isEmpty();

    window.set(Setting.BLACK_IMAGE, Optional.of(moved));
    window.setWithImages(
        DemoSettings.DEFAULTS
            .with(Setting.BOARD_IMAGE, Optional.empty())
            .with(Setting.BLACK_IMAGE, Optional.empty()));
    assertThat(folder.resolve("images")).isEmptyDirectory();
    assertThat(moved).exists();
  }
}
