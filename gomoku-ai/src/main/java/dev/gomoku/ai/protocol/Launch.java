package dev.gomoku.ai.protocol;

import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The settings from an {@link OutsideBrain.Builder}. */
record Launch(
    List<String> command,
    @Nullable File directory,
    Map<String, String> infos,
    Duration margin,
    Duration startTimeout) {}
