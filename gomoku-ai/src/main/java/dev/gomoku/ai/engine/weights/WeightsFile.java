package dev.gomoku.ai.engine.weights;

import static com.google.common.base.Preconditions.checkArgument;

import dev.gomoku.ai.engine.network.Coefficients;
import dev.gomoku.ai.engine.network.NetworkShape;
import dev.gomoku.ai.engine.network.Parameters;
import dev.gomoku.ai.engine.network.flat.FlatParameters;
import dev.gomoku.core.Rules;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * Stored {@link Coefficients}.
 *
 * @param rules those of the games that they were fitted to
 */
public record WeightsFile(Rules rules, Coefficients coefficients) {
  private static final Envelope FORMAT = new Envelope("weights", "GMKW", Parameters.FORMAT);

  private static final String SHAPE_OF_FORMAT_2 =
      "channels=32,region-units=16,hidden=32,second-hidden=16,leaps=1x2";

  public byte[] toBytes() throws IOException {
    return FORMAT.seal(
        coefficients.format(),
        out -> {
          out.writeUTF(rules.id());
          if (coefficients instanceof Parameters parameters) {
            out.writeUTF(parameters.shape.toString());
          }
          for (float[] row : coefficients.rows()) {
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

  private static WeightsFile readBody(DataInputStream in, int version) throws IOException {
    Rules rules = Rules.parse(in.readUTF());
    Coefficients coefficients =
        version == FlatParameters.FORMAT
            ? new FlatParameters()
            : new Parameters(
                NetworkShape.parse(
                    version == Parameters.FORMAT ? in.readUTF() : SHAPE_OF_FORMAT_2));
    for (float[] row : coefficients.rows()) {
      byte[] bytes = new byte[row.length * Float.BYTES];
      in.readFully(bytes);
      ByteBuffer.wrap(bytes).asFloatBuffer().get(row);
      checkArgument(isInRange(row), "a number is out of range");
    }
    return new WeightsFile(rules, coefficients);
  }

  private static boolean isInRange(float[] row) {
    for (float number : row) {
      if (!(Math.abs(number) <= Coefficients.LARGEST)) {
        return false;
      }
    }
    return true;
  }
}
