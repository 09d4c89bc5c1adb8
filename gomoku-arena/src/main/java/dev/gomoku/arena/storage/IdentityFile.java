package dev.gomoku.arena.storage;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.CharMatcher;
import dev.gomoku.arena.fingerprint.Fingerprint;
import dev.gomoku.core.support.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;

/** The file with a folder's identity: JSON or, in a training, properties. */
final class IdentityFile {
  /** Version 2 added the fingerprints, and the digest in each part. */
  private static final int VERSION = 2;

  private static final ObjectMapper JSON = new ObjectMapper();

  private IdentityFile() {}

  static void write(Path folder, RunIdentity identity) throws IOException {
    ObjectNode all = JSON.createObjectNode().put("version", VERSION).setAll(identity.settings());
    AtomicFile.write(
        identity.kind().identityFileIn(folder),
        out -> {
          if (identity.kind() == RunKind.TRAINING) {
            for (Map.Entry<String, JsonNode> setting : all.properties()) {
              out.write(setting.getKey() + "=" + setting.getValue().asText() + "\n");
            }
          } else {
            all.set("fingerprints", JSON.valueToTree(identity.fingerprints()));
            out.write(all.toPrettyString() + "\n");
          }
        });
  }

  static Optional<RunIdentity> read(Path folder, RunKind kind) throws IOException {
    Path file = kind.identityFileIn(folder);
    if (!Files.exists(file) || Files.size(file) == 0) {
      return Optional.empty();
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      JsonNode tree = kind == RunKind.TRAINING ? properties(bytes) : JSON.readTree(bytes);
      int version = tree.path("version").asInt();
      checkArgument(version > 0, "it has no version");
      if (version > VERSION) {
        throw new RunRefusal(
            file + " has format " + version + ", and this release reads up to " + VERSION);
      }
      List<Fingerprint> fingerprints = new ArrayList<>();
      for (JsonNode one : tree.path("fingerprints")) {
        fingerprints.add(new Fingerprint(one.path("of").asText(), one.path("sha256").asText()));
      }
      ObjectNode settings = ((ObjectNode) tree).remove(List.of("version", "fingerprints"));
      return Optional.of(new RunIdentity(kind, settings, version == 1 ? null : fingerprints));
    } catch (JacksonException | IllegalArgumentException e) {
      String cause =
          e instanceof JacksonException json ? json.getOriginalMessage() : e.getMessage();
      throw new IOException(file + " is damaged, or not ours: " + cause, e);
    }
  }

  private static JsonNode properties(InputStream bytes) throws IOException {
    Properties stored = new Properties();
    stored.load(
        new StringReader(
            CharMatcher.is('\uFEFF').trimLeadingFrom(new String(bytes.readAllBytes(), UTF_8))));
    ObjectNode tree = JSON.createObjectNode();
    new TreeSet<>(stored.stringPropertyNames())
        .forEach(name -> tree.put(name, stored.getProperty(name).strip()));
    return tree;
  }
}
