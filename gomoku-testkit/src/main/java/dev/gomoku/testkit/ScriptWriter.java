package dev.gomoku.testkit;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.gomoku.ai.GameConditions;
import dev.gomoku.core.BoardSize;
import dev.gomoku.core.Cell;
import dev.gomoku.core.Game;
import dev.gomoku.core.Rules;
import dev.gomoku.core.Side;
import dev.gomoku.testkit.GameScript.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;

/** Writes the scripts of {@link GameContract}. */
final class ScriptWriter {
  /** How many of the sweep's moves become scripts; {@link WinCheckContract} tries them all. */
  private static final int SAMPLED = 40;

  private final Game start;
  private final List<Call> calls = new ArrayList<>();

  private ScriptWriter(Game start) {
    this.start = start;
  }

  /** Every ending, each followed by every kind of call, and again after each way of going back. */
  static List<GameScript> sweep(GameConditions conditions) {
    Rules rules = conditions.rules();
    Game start = Game.start(rules, conditions.size());
    List<Placement> draw = Filling.drawnGame(start);
    List<Placement> endings = new ArrayList<>(draw.subList(0, 3));
    endings.addAll(sample(Sweep.placements(rules, start.size())));
    if (Stream.of(Side.values()).anyMatch(side -> !rules.forbidden(side).isEmpty())) {
      endings.addAll(sample(Sweep.fights(rules, start.size())));
    }
    endings.add(draw.get(draw.size() - 1));
    for (Side side : Side.values()) {
      Streams.findLast(WinSweep.winsAtEveryStage(start, side).stream()).ifPresent(endings::add);
    }
    List<GameScript> scripts = new ArrayList<>();
    for (Placement ending : endings) {
      int moves = ending.before().ply() + 1;
      scripts.add(
          new ScriptWriter(start).playTo(ending).provoke(ending).undo(1).provoke(ending).script());
      scripts.add(new ScriptWriter(start).playTo(ending).undo(moves + 1).playTo(ending).script());
      scripts.add(
          new ScriptWriter(start).playTo(ending).restart().undo(1).playTo(ending).undo(1).script());
    }
    // Only a draw shows what a move counter has made of refusals, an undo and a restart.
    scripts.add(
        new ScriptWriter(start)
            .playTo(draw.get(1))
            .provoke(draw.get(1))
            .undo(4)
            .playTo(draw.get(draw.size() - 1))
            .script());
    scripts.sort(Comparator.comparingInt(script -> script.calls.size()));
    return scripts;
  }

  private static List<Placement> sample(List<Placement> sweep) {
    List<Placement> early = sweep.stream().filter(move -> move.before().ply() <= 20).toList();
    return IntStream.range(0, SAMPLED)
        .mapToObj(i -> early.get(i * early.size() / SAMPLED))
        .toList();
  }

  static Arbitrary<GameScript> random(GameConditions conditions) {
    Samples samples = new Samples(conditions.rules(), conditions.size());
    return new DrawnArbitrary<>(
        random -> {
          ScriptWriter writer = new ScriptWriter(Game.start(conditions.rules(), conditions.size()));
          for (int games = random.nextInt(1, 4); games > 0; games--) {
            writer.wanderTo(samples.runOrFight(random), random).restart();
          }
          return new ShrinkableScript(writer.script());
        });
  }

  private ScriptWriter playTo(Placement ending) {
    ending.earlierMoves().forEach(cell -> calls.add(Call.play(cell)));
    calls.add(Call.play(ending.cell()));
    return this;
  }

  /** Plays the last cell again, off each edge, and on an empty cell. */
  private ScriptWriter provoke(Placement ending) {
    BoardSize size = start.size();
    calls.addAll(
        List.of(
            Call.play(ending.cell()),
            Call.play(-1, 1),
            Call.play(size.width(), 1),
            Call.play(1, -1),
            Call.play(1, size.height())));
    ending.before().board().with(ending.cell(), ending.side()).emptyCells().stream()
        .limit(1)
        .forEach(cell -> calls.add(Call.play(cell)));
    return this;
  }

  /** Reaches the move by way of detours that are taken back, and then goes on at random. */
  private ScriptWriter wanderTo(Placement ending, Random random) {
    for (Cell cell : Iterables.concat(ending.earlierMoves(), List.of(ending.cell()))) {
      calls.add(Call.play(cell));
      if (random.nextInt(6) == 0) {
        undo(1).calls.add(anyPlay(random));
        undo(1).calls.add(Call.play(cell));
      }
    }
    for (int more = random.nextInt(8); more > 0; more--) {
      calls.add(random.nextBoolean() ? Call.UNDO : anyPlay(random));
    }
    return this;
  }

  private Call anyPlay(Random random) {
    return Call.play(random.nextInt(start.size().width()), random.nextInt(start.size().height()));
  }

  private ScriptWriter undo(int times) {
    calls.addAll(Collections.nCopies(times, Call.UNDO));
    return this;
  }

  private ScriptWriter restart() {
    calls.add(Call.RESTART);
    return this;
  }

  private GameScript script() {
    return new GameScript(start, calls);
  }
}
