package dev.gomoku.ai.engine.network;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import dev.gomoku.ai.engine.kernel.Lanes;
import dev.gomoku.ai.engine.kernel.Widths;
import dev.gomoku.core.BoardSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The design of a network, which a weights file states. The parameters, the search's tables, the
 * fit and the plain reference all follow from it.
 *
 * @param channels the numbers that describe a cell
 * @param regionUnits the numbers that describe a region
 * @param leaps where a cell sees stones besides its four lines
 */
public record NetworkShape(
    int channels, int regionUnits, int hidden, int secondHidden, List<Leap> leaps) {
  // With more, a cell's sum for the policy could overflow.
  private static final int MOST_CHANNELS = 96;
  private static final int MOST_REGION_UNITS = 64;
  private static final int MOST_HIDDEN = 128;
  private static final int MOST_LEAPS = 3;

  /** The shape of a new network, unless another is asked for. */
  public static final NetworkShape USUAL =
      new NetworkShape(32, 16, 32, 16, ImmutableList.of(new Leap(1, 2), new Leap(1, 3)));

  /** Refuses a shape that the kernels cannot run. */
  public NetworkShape {
    leaps = ImmutableList.copyOf(leaps);
    checkWidth("channels", channels, Widths.CHANNEL_BLOCK, MOST_CHANNELS);
    checkWidth("region-units", regionUnits, Widths.UNIT_BLOCK, MOST_REGION_UNITS);
    checkWidth("hidden", hidden, Widths.UNIT_BLOCK, MOST_HIDDEN);
    checkWidth("second-hidden", secondHidden, Widths.UNIT_BLOCK, MOST_HIDDEN);
    checkArgument(
        leaps.size() <= MOST_LEAPS && ImmutableSet.copyOf(leaps).size() == leaps.size(),
        "a network has up to %s leaps, all different, not %s",
        MOST_LEAPS,
        leaps);
  }

  private static void checkWidth(String name, int width, int block, int most) {
    checkArgument(
        width > 0 && width <= most && width % block == 0,
        "%s must be a multiple of %s up to %s, not %s",
        name,
        block,
        most,
        width);
  }

  /**
   * Reads what {@link #toString} gives, or some of it: the rest is as in {@link #USUAL}.
   *
   * @throws IllegalArgumentException naming what is wrong
   */
  public static NetworkShape parse(String text) {
    Map<String, String> values = valuesIn(USUAL.toString());
    valuesIn(text)
        .forEach(
            (name, value) -> {
              checkArgument(
                  values.containsKey(name),
                  "a network has no '%s': use %s",
                  name,
                  String.join(", ", values.keySet()));
              values.put(name, value);
            });
    List<Leap> leaps = new ArrayList<>();
    for (String leap :
        Splitter.on('+')
            .trimResults()
            .omitEmptyStrings()
            .split(requireNonNull(values.get("leaps")))) {
      leaps.add(Leap.parse(leap));
    }
    return new NetworkShape(
        width(values, "channels"),
        width(values, "region-units"),
        width(values, "hidden"),
        width(values, "second-hidden"),
        leaps);
  }

  private static Map<String, String> valuesIn(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String setting :
        Splitter.on(',').omitEmptyStrings().trimResults().split(Ascii.toLowerCase(text))) {
      List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(setting);
      checkArgument(
          sides.size() == 2, "'%s' is not a name and a value, as in channels=64", setting);
      checkArgument(
          values.put(sides.get(0), sides.get(1)) == null, "%s is given twice", sides.get(0));
    }
    return values;
  }

  private static int width(Map<String, String> values, String name) {
    Integer width = Ints.tryParse(requireNonNull(values.get(name)));
    checkArgument(width != null, "%s needs a whole number, not '%s'", name, values.get(name));
    return width;
  }

  /** The longs that hold a cell's channels. */
  public int words() {
    return channels / Lanes.PER_WORD;
  }

  /**
   * The hidden layer reads the regions' units, then the channels, and then {@link Situation#flags}.
   */
  public int pooled() {
    return regionUnits + channels;
  }

  public int inputs() {
    return pooled() + Situation.FLAGS;
  }

  /** Four lines and all leaps, in each of a region's 25 cells, must add up within 16 bits. */
  public float largestLeap() {
    return 1f / Integer.highestOneBit(2 * Math.max(1, leaps.size()) - 1);
  }

  /** In steps. A region's unit must fit in 32 bits, whatever its sums are. */
  public int largestRegionWeight() {
    return 1023 * Widths.CHANNEL_BLOCK / channels;
  }

  /** Returns {@link Leap#targetsOn} for each leap. */
  public int[][][] leapsOn(BoardSize size) {
    int[][][] targets = new int[leaps.size()][][];
    Arrays.setAll(targets, leap -> leaps.get(leap).targetsOn(size));
    return targets;
  }

  /** Tells whether this has all that another has, so that it can take over the other's numbers. */
  public boolean contains(NetworkShape other) {
    return channels >= other.channels
        && regionUnits >= other.regionUnits
        && hidden >= other.hidden
        && secondHidden >= other.secondHidden
        && leaps.containsAll(other.leaps);
  }

  @Override
  public String toString() {
    return Strings.lenientFormat(
        "channels=%s,region-units=%s,hidden=%s,second-hidden=%s,leaps=%s",
        channels, regionUnits, hidden, secondHidden, Joiner.on('+').join(leaps));
  }
}
