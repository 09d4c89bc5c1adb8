package dev.gomoku.ai.protocol.client;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings from an outside brain's builder. */
public record Launch(
    List<String> command,
    @Nullable File directory,
    Map<String, String> infos,
    Duration margin,
    Duration startTimeout) {}
