package dev.gomoku.demo.paint;

import dev.gomoku.core.Side;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.TexturePaint;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The look of a board and its stones: the built-in styles, overruled by any of the user's images.
 */
public final class Theme {
  private static final int TEXTURE_STEP = 1024;

  private final Background background;
  private final StoneStyle stones;
  private final @Nullable BufferedImage boardImage;
  private final Map<Side, BufferedImage> stoneImages;
  private @Nullable BufferedImage texture;

  /** Makes a theme of built-in styles. */
  public Theme(Background background, StoneStyle stones) {
    this(background, stones, null, Map.of());
  }

  /** Makes a theme in which images take the place of the styles, where there are any. */
  public Theme(
      Background background,
      StoneStyle stones,
      @Nullable BufferedImage boardImage,
      Map<Side, BufferedImage> stoneImages) {
    this.background = background;
    this.stones = stones;
    this.boardImage = boardImage;
    this.stoneImages = Map.copyOf(stoneImages);
  }

  /** Returns the board's surface. A texture is slow to make, so it is kept and scaled. */
  public BufferedImage surface(int width, int height) {
    if (boardImage != null) {
      return Images.cover(boardImage, width, height);
    }
    int needed = Math.max(width, height);
    int side = needed <= TEXTURE_STEP / 4 ? 2 * needed : TEXTURE_STEP;
    side = needed > 1.2 * TEXTURE_STEP ? 2 * TEXTURE_STEP : side;
    if (texture == null || texture.getWidth() < side) {
      texture = background.render(side);
    }
    return Images.cover(texture, width, height);
  }

  /** Returns a stone without its shadow. Variants differ in their grain. */
  public BufferedImage stone(Side side, int diameter, int variant) {
    BufferedImage own = stoneImages.get(side);
    if (own == null) {
      return stones.material(side).render(diameter, variant);
    }
    BufferedImage stone = new BufferedImage(diameter, diameter, BufferedImage.TYPE_INT_ARGB);
    Ellipse2D disc = new Ellipse2D.Double(0, 0, diameter, diameter);
    Graphics2D g = Images.smooth(stone.createGraphics());
    g.setPaint(new TexturePaint(Images.cover(own, diameter, diameter), disc.getBounds()));
    g.fill(disc);
    g.dispose();
    return stone;
  }

  /** Returns a colour for lines and text that shows on an image. */
  static Color inkFor(BufferedImage image) {
    boolean dark = Colors.lightness(Images.cover(image, 1, 1).getRGB(0, 0)) < 0.48;
    return new Color(dark ? 0xEEF2F0 : 0x2E1D0C);
  }
}
