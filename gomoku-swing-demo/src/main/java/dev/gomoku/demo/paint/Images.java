package dev.gomoku.demo.paint;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads and scales images. */
public final class Images {
  private static final int LARGEST_SIDE_KEPT = 3000;
  private static final int LARGEST_SIDE_READ = 30_000;

  private Images() {}

  /** Reads an image, thinning a huge one so that it fits in memory. */
  public static BufferedImage read(Path file) throws IOException {
    try (InputStream bytes = Files.newInputStream(file);
        ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("not a PNG, JPEG, GIF or BMP image");
      }
      return read(readers.next(), in);
    }
  }

  private static BufferedImage read(ImageReader reader, ImageInputStream in) throws IOException {
    try {
      reader.setInput(in);
      int side = Math.max(reader.getWidth(0), reader.getHeight(0));
      if (side > LARGEST_SIDE_READ) {
        throw new IOException("an image may have " + LARGEST_SIDE_READ + " pixels a side at most");
      }
      int step = 1 + side / LARGEST_SIDE_KEPT;
      ImageReadParam thinned = reader.getDefaultReadParam();
      thinned.setSourceSubsampling(step, step, 0, 0);
      return reader.read(0, thinned);
    } catch (RuntimeException e) {
      // The JDK's decoders answer some damaged files with unchecked exceptions.
      throw new IOException("the image is damaged", e);
    } finally {
      reader.dispose();
    }
  }

  /** Scales an image until it covers an area, and trims what is left over. */
  static BufferedImage cover(BufferedImage image, int width, int height) {
    double scale = Math.max((double) width / image.getWidth(), (double) height / image.getHeight());
    if (scale < 0.5) {
      // Interpolation looks at neighbours only, so a long way down is taken in halves.
      return cover(cover(image, 2 * width, 2 * height), width, height);
    }
    int across = (int) Math.ceil(scale * image.getWidth());
    int down = (int) Math.ceil(scale * image.getHeight());
    BufferedImage scaled = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = smooth(scaled.createGraphics());
    g.drawImage(image, (width - across) / 2, (height - down) / 2, across, down, null);
    g.dispose();
    return scaled;
  }

  /** Turns on antialiasing and exact positions, and returns its argument. */
  public static Graphics2D smooth(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    return g;
  }
}
