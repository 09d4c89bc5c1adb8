package dev.gomoku.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.gomoku.ai.players.mcts.MonteCarloSearch;
import dev.gomoku.ai.players.mcts.PuctSettings;
import dev.gomoku.ai.players.parameters.NameWithSettings;
import dev.gomoku.ai.players.parameters.ParameterValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/** The strategy {@code mcts}, on some source of policy and value. */
final class TunableTreeSearch implements TunableProvider {
  private final Supplier<? extends PolicyValueSource> sources;

  TunableTreeSearch(Supplier<? extends PolicyValueSource> sources) {
    this.sources = Objects.requireNonNull(sources, "sources");
  }

  /** Reads a name such as {@code mcts:network=onnx,weights=model.onnx,exploration=1.2}. */
  static TunableProvider parse(String name, NameWithSettings given, ClassLoader loader) {
    Optional<String> network = given.setting("network");
    Optional<Path> weights = given.setting("weights").map(Paths::get);
    checkArgument(
        network.isPresent() || !weights.isPresent(),
        "mcts takes weights=FILE only with network=NAME");
    weights.ifPresent(
        file -> checkArgument(Files.isRegularFile(file), "there is no file '%s'", file));
    return NamedTunable.of(
        name,
        given.without(ImmutableList.of("network", "weights")),
        new TunableTreeSearch(
            network.isPresent()
                ? load(network.get(), weights, loader)
                : PolicyValueSource::builtIn));
  }

  private static Supplier<PolicyValueSource> load(
      String network, Optional<Path> weights, ClassLoader loader) {
    Registry<PolicyValueProvider> registry = new Registry<>("network");
    for (PolicyValueProvider provider : ServiceLoader.load(PolicyValueProvider.class, loader)) {
      registry.add(provider.name(), () -> provider);
    }
    checkArgument(
        !registry.names().isEmpty(), "no network is named '%s', and no plug-in has one", network);
    try {
      return registry.find(network).get().load(weights);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "the network " + network + " cannot be loaded: " + e.getMessage(), e);
    }
  }

  @Override
  public String name() {
    return "mcts";
  }

  @Override
  public List<StrategyParameter> parameters() {
    return PuctSettings.DECLARED;
  }

  @Override
  public Strategy newStrategy(Map<String, Double> values) {
    PuctSettings settings = PuctSettings.of(ParameterValues.complete(parameters(), values));
    return new MonteCarloSearch(Objects.requireNonNull(sources.get(), "source"), settings);
  }
}
