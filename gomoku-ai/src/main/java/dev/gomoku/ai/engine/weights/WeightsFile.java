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
import java.util.List;

/**
 * Stored {@link Coefficients}.
 *
 * @param rules those of the games that they were fitted to
 */
public record WeightsFile(Rules rules, Coefficients coefficients) {
  private static final Envelope FORMAT = new Envelope("weights", "GMKW", Parameters.FORMAT);

  private static final int FIRST_WITH_DOUBT = 4;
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
    if (version == FlatParameters.FORMAT) {
      FlatParameters flat = new FlatParameters();
      readRows(in, flat.rows());
      return new WeightsFile(rules, flat);
    }
    Parameters parameters =
        new Parameters(NetworkShape.parse(version == 2 ? SHAPE_OF_FORMAT_2 : in.readUTF()));
    readRows(in, version < FIRST_WITH_DOUBT ? parameters.rowsWithoutDoubt() : parameters.rows());
    return new WeightsFile(rules, parameters);
  }

  private static void readRows(DataInputStream in, List<float[]> rows) throws IOException {
    for (float[] row : rows) {
      byte[] bytes = new byte[row.length * Float.BYTES];
      in.readFully(bytes);
      ByteBuffer.wrap(bytes).asFloatBuffer().get(row);
      checkArgument(isInRange(row), "a number is out of range");
    }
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
