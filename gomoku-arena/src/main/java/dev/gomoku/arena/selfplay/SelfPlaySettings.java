package dev.gomoku.arena.selfplay;

import dev.gomoku.ai.Limits;
import dev.gomoku.ai.Strategy;
import dev.gomoku.arena.Shard;
import dev.gomoku.arena.fingerprint.StrategySource;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Rules;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** The values behind a {@link SelfPlay}, which changes only a copy that nobody has seen. */
final class SelfPlaySettings {
  final String name;
  final StrategySource source;
  final Supplier<? extends Strategy> factory;
  int games = 1_000;
  Rules rules = Rules.freestyle();
  BoardSize size = BoardSize.DEFAULT;
  Limits limits = Limits.nodes(2_000);
  long seed;
  int concurrency = Runtime.getRuntime().availableProcessors();
  Shard shard = new Shard(1, 1);
  DoubleConsumer progress = done -> {};

  SelfPlaySettings(String name, StrategySource source, Supplier<? extends Strategy> factory) {
    this.name = name;
    this.source = source;
    this.factory = factory;
  }

  SelfPlaySettings copy() {
    SelfPlaySettings copy = new SelfPlaySettings(name, source, factory);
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
