package dev.gomoku.cli.options;

import dev.gomoku.arena.Shard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The mixin for {@code --shard}. */
public final class ShardOption {
  @Option(
      names = "--shard",
      paramLabel = "K/N",
      converter = Parser.class,
      description = "Play only part K of N, as in 3/40.")
  public @Nullable Shard given;

  public Shard orWhole() {
    return given == null ? new Shard(1, 1) : given;
  }

  static final class Parser implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) throws Exception {
      return Converters.of(Shard::parse).convert(text);
    }
  }
}
