package dev.gomoku.arena.tune;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategies;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.ai.TunableProvider;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fingerprint.StrategySource;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.util.List;
import java.util.function.DoubleConsumer;

/** What a {@link Tuner} has been told. It is changed only while it is a fresh copy. */
final class TunerSettings {
  final TunableProvider provider;
  final StrategySource source;
  List<StrategyParameter> parameters;
  int games = 20_000;
  Rules rules = Rules.freestyle();
  BoardSize size = BoardSize.DEFAULT;
  Limits limits = Limits.nodes(5_000);
  long seed;
  int concurrency = Runtime.getRuntime().availableProcessors();
  Shard shard = new Shard(1, 1);
  DoubleConsumer progress = done -> {};

  TunerSettings(
      TunableProvider provider, StrategySource source, List<StrategyParameter> parameters) {
    this.provider = provider;
    this.source = source;
    this.parameters = parameters;
  }

  /** Tells whether {@link Strategies} made the provider from a name, which then says it all. */
  static boolean isNamed(TunableProvider provider) {
    return provider.getClass()
        == Strategies.tunable("engine", ClassLoader.getPlatformClassLoader()).getClass();
  }

  TunerSettings copy() {
    TunerSettings copy = new TunerSettings(provider, source, parameters);
    copy.games = games;
    copy.rules = rules;
    copy.size = size;
    copy.limits = limits;
    copy.seed = seed;
    copy.concurrency = concurrency;
    copy.shard = shard;
    copy.progress = progress;
    return copy;
  }
}
