package dev.gomoku.demo.window;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.BiFunction;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/** An icon that is drawn for the screen's own pixels, however dense they are. */
final class PixelIcon implements Icon {
  private final int width;
  private final int height;
  private final BiFunction<Integer, Integer, BufferedImage> draw;
  private @Nullable BufferedImage drawn;

  PixelIcon(int width, int height, BiFunction<Integer, Integer, BufferedImage> draw) {
    this.width = width;
    this.height = height;
    this.draw = draw;
  }

  @Override
  public void paintIcon(Component component, Graphics g, int x, int y) {
    HiDPIUtils.paintAtScale1x(
        (Graphics2D) g,
        x,
        y,
        getIconWidth(),
        getIconHeight(),
        (pixels, left, top, across, down, scale) -> {
          if (drawn == null || drawn.getWidth() != across) {
            drawn = draw.apply(across, down);
          }
          pixels.drawImage(drawn, left, top, null);
        });
  }

  @Override
  public int getIconWidth() {
    return UIScale.scale(width);
  }

  @Override
  public int getIconHeight() {
    return UIScale.scale(height);
  }
}
