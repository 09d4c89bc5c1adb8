package dev.gomoku.demo.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import dev.gomoku.ai.review.ReviewedMove;
import dev.gomoku.demo.settings.DemoSettings;
import dev.gomoku.demo.settings.Setting;
import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/**
 * Light or dark, and the font. The colours are in the {@code Flat*.properties} files of this
 * package.
 */
final class Look {
  static final List<Setting<?>> SETTINGS = List.of(Setting.DARK, Setting.LANGUAGE);

  private static final Map<String, List<String>> FONTS =
      Map.of(
          "zh",
          List.of("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Source Han Sans SC"),
          "ja",
          List.of("Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP", "Source Han Sans JP"),
          "ko",
          List.of(
              "Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", "Source Han Sans KR"));

  static {
    FlatLaf.registerCustomDefaultsSource(Look.class.getPackageName(), Look.class.getClassLoader());
  }

  private Look() {}

  static void install(DemoSettings settings) {
    Locale locale = settings.get(Setting.LANGUAGE).locale();
    // Swing's own dialogs, such as the file chooser, go by these two.
    Locale.setDefault(locale);
    JComponent.setDefaultLocale(locale);
    FlatLaf.setPreferredFontFamily(fontFor(locale));
    FlatLaf.setup(settings.get(Setting.DARK) ? new FlatDarkLaf() : new FlatLightLaf());
  }

  /**
   * Left to itself, Java may fall back on a font with another country's forms of the characters.
   */
  private static @Nullable String fontFor(Locale locale) {
    List<String> suitable = FONTS.get(locale.getLanguage());
    if (suitable == null) {
      return null;
    }
    List<String> installed =
        List.of(
            GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getAvailableFontFamilyNames(Locale.ENGLISH));
    return suitable.stream().filter(installed::contains).findFirst().orElse(null);
  }

  static Color color(String name) {
    return UIManager.getColor("Gomoku." + name);
  }

  static Color color(ReviewedMove.Mark mark) {
    return color(mark.id());
  }
}
