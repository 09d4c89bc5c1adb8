package dev.gomoku.arena.selfplay;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import com.google.common.io.LittleEndianDataOutputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes NumPy's {@code .npz}: a zip of arrays, each in version 1.0 of the {@code .npy} format. */
final class NpzWriter implements Closeable {
  static final String BOOL = "|b1";
  static final String INT8 = "|i1";
  static final String INT32 = "<i4";
  static final String FLOAT32 = "<f4";

  private static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
  private static final int ALIGNMENT = 64;

  /** So that the same games give the same bytes. */
  private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final ZipOutputStream zip;
  private final LittleEndianDataOutputStream values;

  NpzWriter(OutputStream out, String comment) {
    this.zip = new ZipOutputStream(new BufferedOutputStream(out));
    this.values = new LittleEndianDataOutputStream(new BufferedOutputStream(zip));
    zip.setComment(comment);
  }

  /** Starts an array, and returns where to write its values, with the last index changing first. */
  DataOutput array(String name, String type, int... shape) throws IOException {
    values.flush();
    ZipEntry entry = new ZipEntry(name + ".npy");
    entry.setTimeLocal(ENTRY_TIME);
    zip.putNextEntry(entry);
    String sides = Arrays.stream(shape).mapToObj(side -> side + ",").collect(joining(" "));
    String header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (" + sides + ")}";
    int unpadded = MAGIC.length + Short.BYTES + header.length() + 1;
    header += " ".repeat(Math.floorMod(-unpadded, ALIGNMENT)) + "\n";
    values.write(MAGIC);
    values.writeShort(header.length());
    values.write(header.getBytes(US_ASCII));
    return values;
  }

  @Override
  public void close() throws IOException {
    values.close();
  }
}
