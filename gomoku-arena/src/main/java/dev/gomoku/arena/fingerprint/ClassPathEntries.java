package dev.gomoku.arena.fingerprint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Fingerprints jars and folders of classes by their names and contents, so a rebuild changes
 * nothing.
 */
final class ClassPathEntries {
  private ClassPathEntries() {}

  static Fingerprint of(Path entry, Path runFolder) throws IOException {
    Hasher hasher = Hashing.sha256().newHasher();
    if (Files.isDirectory(entry)) {
      addFolder(entry, runFolder, hasher);
    } else {
      addJar(entry, hasher);
    }
    return new Fingerprint(entry.toString(), hasher.hash().toString());
  }

  private static void addJar(Path jar, Hasher hasher) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : zip.stream().sorted(Comparator.comparing(ZipEntry::getName)).toList()) {
        if (!entry.isDirectory()) {
          add(entry.getName(), zip.getInputStream(entry), hasher);
        }
      }
    } catch (ZipException e) {
      throw new FileSystemException(jar.toString(), null, "not a jar");
    }
  }

  /** A folder that one works in also fills with logs and results, so only its code counts. */
  private static void addFolder(Path folder, Path runFolder, Hasher hasher) throws IOException {
    Path root = folder.toAbsolutePath().normalize();
    boolean workedIn =
        runFolder.toAbsolutePath().normalize().startsWith(root)
            || Path.of("").toAbsolutePath().startsWith(root);
    List<String> names;
    Path realRoot = root.toRealPath();
    try (Stream<Path> files = Files.walk(realRoot)) {
      names =
          files
              .filter(Files::isRegularFile)
              .map(file -> Joiner.on('/').join(realRoot.relativize(file)))
              .filter(name -> !name.startsWith(".") && !name.contains("/."))
              .filter(name -> !workedIn || name.endsWith(".class") || name.startsWith("META-INF/"))
              .sorted()
              .toList();
    }
    for (String name : names) {
      add(name, Files.newInputStream(root.resolve(name)), hasher);
    }
  }

  private static void add(String name, InputStream content, Hasher hasher) throws IOException {
    try (content) {
      hasher.putString(name + "\0", UTF_8);
      long length = content.transferTo(Funnels.asOutputStream(hasher));
      hasher.putLong(length);
    }
  }
}
