package dev.gomoku.arena.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Multimaps;
import dev.gomoku.ai.StrategyParameter;
import dev.gomoku.arena.Standing;
import dev.gomoku.arena.stats.Elo;
import dev.gomoku.arena.stats.SprtCourse;
import dev.gomoku.arena.tune.TuningStep;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.NumberFormat;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleAnchor;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** The page's charts as PNG, at twice the size that they are shown at. */
final class Charts {
  private static final int WIDTH = 900;
  private static final int SCALE = 2;
  private static final int LONGEST_LABEL = 32;
  private static final Color INK = new Color(0x2563eb);
  private static final Color PALE_INK = new Color(0x93b4f5);
  private static final Color TEXT = new Color(0x374151);
  private static final Color GRID = new Color(0xe5e7eb);
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

  private Charts() {}

  /** A bound is an arrowhead that points to the open side. */
  static byte[] ratings(List<Standing> ranked) {
    XYIntervalSeriesCollection data = new XYIntervalSeriesCollection();
    XYErrorRenderer renderer = new XYErrorRenderer();
    String[] names = new String[ranked.size()];
    for (int row = 0; row < names.length; row++) {
      names[row] = Ascii.truncate(ranked.get(row).name(), LONGEST_LABEL, "...");
      XYIntervalSeries series = new XYIntervalSeries(row);
      Elo elo = ranked.get(row).rating().orElse(null);
      if (elo != null) {
        double value = elo.value();
        series.add(value, elo.lower().orElse(value), elo.upper().orElse(value), row, row, row);
        renderer.setSeriesShape(row, marker(elo));
        renderer.setSeriesPaint(row, INK);
      }
      data.addSeries(series);
    }
    renderer.setDrawYError(false);
    renderer.setCapLength(10);
    renderer.setErrorStroke(new BasicStroke(1.8f));
    SymbolAxis rows = new SymbolAxis(null, names);
    rows.setInverted(true);
    rows.setGridBandsVisible(false);
    XYPlot plot = new XYPlot(data, numbers("Elo"), rows, renderer);
    return png(plot, WIDTH, 70 + 34 * names.length);
  }

  private static Shape marker(Elo elo) {
    int tip = elo.upper().isPresent() ? -13 : 13;
    return elo.isBound()
        ? new Polygon(new int[] {0, 0, tip}, new int[] {-6, 6, 0}, 3)
        : new Ellipse2D.Double(-4.5, -4.5, 9, 9);
  }

  static byte[] sprt(SprtCourse course) {
    XYSeries series = new XYSeries("ratio");
    course.llrByPairs().forEach((pairs, llr) -> series.add(2.0 * pairs, llr));
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
    renderer.setSeriesPaint(0, INK);
    renderer.setSeriesStroke(0, new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    double lower = course.test().lowerBound();
    double upper = course.test().upperBound();
    NumberAxis ratio = numbers("Log-likelihood ratio");
    ratio.setRange(Math.min(lower, course.llr()) - 0.8, Math.max(upper, course.llr()) + 0.8);
    NumberAxis games = numbers("Games");
    games.setLowerMargin(0);
    XYPlot plot = new XYPlot(new XYSeriesCollection(series), games, ratio, renderer);
    plot.addRangeMarker(bound(upper, "accept H1", new Color(0x15803d)));
    plot.addRangeMarker(bound(lower, "accept H0", new Color(0xc2410c)));
    return png(plot, WIDTH, 320);
  }

  static byte[] tuning(StrategyParameter parameter, List<TuningStep> history) {
    XYSeriesCollection data = new XYSeriesCollection();
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
    // The first series is drawn last, and so lies on top.
    for (boolean estimate : List.of(true, false)) {
      for (Collection<TuningStep> shard :
          Multimaps.index(history, TuningStep::shard).asMap().values()) {
        int index = data.getSeriesCount();
        XYSeries series = new XYSeries(index);
        shard.forEach(
            step ->
                series.add(
                    (double) step.games(),
                    (estimate ? step.estimate() : step.centre()).get(parameter.name())));
        data.addSeries(series);
        renderer.setSeriesPaint(index, estimate ? INK : PALE_INK);
        renderer.setSeriesStroke(
            index,
            new BasicStroke(estimate ? 2 : 1, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      }
    }
    NumberAxis values = new NumberAxis(Ascii.truncate(parameter.name(), LONGEST_LABEL, "..."));
    double margin = (parameter.max() - parameter.min()) / 20;
    values.setRange(parameter.min() - margin, parameter.max() + margin);
    values.setStandardTickUnits(NumberAxis.createStandardTickUnits(Locale.ROOT));
    NumberAxis games =
        numbers(
            history.stream().allMatch(step -> step.shard().count() == 1)
                ? "Games"
                : "Games of each shard");
    games.setLowerMargin(0);
    XYPlot plot = new XYPlot(data, games, values, renderer);
    plot.addRangeMarker(
        new ValueMarker(
            parameter.defaultValue(),
            TEXT,
            new BasicStroke(
                1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 4}, 0)));
    // Room for the last number on the axis.
    plot.setInsets(new RectangleInsets(4, 8, 4, 32));
    return png(plot, WIDTH / 2, 240);
  }

  private static ValueMarker bound(double llr, String label, Color color) {
    ValueMarker marker = new ValueMarker(llr, color, new BasicStroke(1.5f));
    marker.setLabel(label);
    marker.setLabelFont(FONT);
    marker.setLabelPaint(color);
    marker.setLabelBackgroundColor(Color.WHITE);
    marker.setLabelOffset(new RectangleInsets(4, 8, 4, 8));
    marker.setLabelAnchor(RectangleAnchor.TOP_LEFT);
    marker.setLabelTextAnchor(TextAnchor.BOTTOM_LEFT);
    return marker;
  }

  private static NumberAxis numbers(String label) {
    NumberAxis axis = new NumberAxis(label);
    axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
    axis.setNumberFormatOverride(NumberFormat.getIntegerInstance(Locale.ROOT));
    axis.setAutoRangeStickyZero(false);
    axis.setAutoRangeMinimumSize(2);
    return axis;
  }

  private static byte[] png(XYPlot plot, int width, int height) {
    for (ValueAxis axis : List.of(plot.getDomainAxis(), plot.getRangeAxis())) {
      axis.setLabelFont(FONT);
      axis.setLabelPaint(TEXT);
      axis.setTickLabelFont(FONT);
      axis.setTickLabelPaint(TEXT);
      axis.setTickLabelInsets(new RectangleInsets(6, 16, 6, 16));
      axis.setAxisLineVisible(false);
      axis.setTickMarksVisible(false);
    }
    plot.setOutlineVisible(false);
    plot.setDomainGridlinePaint(GRID);
    plot.setDomainGridlineStroke(new BasicStroke(1));
    plot.setRangeGridlinePaint(GRID);
    plot.setRangeGridlineStroke(new BasicStroke(1));
    JFreeChart chart = new JFreeChart(null, FONT, plot, false);
    chart.setBackgroundPaint(Color.WHITE);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ChartUtils.writeScaledChartAsPNG(png, chart, width, height, SCALE, SCALE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }
}
