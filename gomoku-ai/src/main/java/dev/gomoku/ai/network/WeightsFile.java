package dev.gomoku.ai.network;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.core.Rules;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * Stored {@link Parameters}.
 *
 * @param rules those of the games that they were fitted to
 */
public record WeightsFile(Rules rules, Parameters parameters) {
  private static final Envelope FORMAT = new Envelope("weights", "GMKW", 1);

  public byte[] toBytes() throws IOException {
    return FORMAT.seal(
        out -> {
          out.writeUTF(rules.id());
          for (float[] row : parameters.rows()) {
            for (float number : row) {
              out.writeFloat(number);
            }
          }
        });
  }

  /** Reads what {@link #toBytes} gave. */
  public static WeightsFile read(InputStream file) throws IOException {
    return FORMAT.open(file, WeightsFile::readBody);
  }

  public static WeightsFile read(Path file) throws IOException {
    return FORMAT.open(file, WeightsFile::readBody);
  }

  private static WeightsFile readBody(DataInputStream in) throws IOException {
    Rules rules = Rules.parse(in.readUTF());
    Parameters parameters = new Parameters();
    for (float[] row : parameters.rows()) {
      byte[] bytes = new byte[row.length * Float.BYTES];
      in.readFully(bytes);
      ByteBuffer.wrap(bytes).asFloatBuffer().get(row);
      for (float number : row) {
        checkArgument(Math.abs(number) <= Parameters.LARGEST, "a number is out of range");
      }
    }
    return new WeightsFile(rules, parameters);
  }
}
