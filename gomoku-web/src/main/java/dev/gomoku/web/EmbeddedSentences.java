package dev.gomoku.web;

import dev.gomoku.core.support.Bundle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM which resources to put in a module: the languages, which are small. */
public final class EmbeddedSentences implements ResourcesPolicy {
  /** TeaVM makes it, as a service. */
  public EmbeddedSentences() {}

  @Override
  public String[] supplyResources(Collection<? extends String> reachedClasses) {
    List<String> files = new ArrayList<>();
    for (String language : Bundle.LANGUAGES) {
      files.add("dev/gomoku/core/words/core_" + language + ".properties");
      if (reachedClasses.contains(EngineModule.class.getName())) {
        files.add("dev/gomoku/ai/words/ai_" + language + ".properties");
      }
    }
    return files.toArray(new String[0]);
  }
}
