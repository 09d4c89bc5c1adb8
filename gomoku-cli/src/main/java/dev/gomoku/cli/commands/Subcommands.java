package dev.gomoku.cli.commands;

import java.util.List;

/** The subcommands. A command's class is loaded only when it is asked for. */
public final class Subcommands {
  /** In the order of the help. */
  public static final List<String> NAMES =
      List.of(
          "gui",
          "play",
          "brain",
          "analyze",
          "judge",
          "solve",
          "puzzles",
          "review",
          "explore",
          "convert",
          "bench",
          "match",
          "merge",
          "rate",
          "openings",
          "selfplay",
          "export",
          "train",
          "tune");

  private Subcommands() {}

  public static Class<? extends BaseCommand> named(String name) {
    return switch (name) {
      case "gui" -> GuiCommand.class;
      case "play" -> PlayCommand.class;
      case "brain" -> BrainCommand.class;
      case "analyze" -> AnalyzeCommand.class;
      case "judge" -> JudgeCommand.class;
      case "solve" -> SolveCommand.class;
      case "puzzles" -> PuzzlesCommand.class;
      case "review" -> ReviewCommand.class;
      case "explore" -> ExploreCommand.class;
      case "convert" -> ConvertCommand.class;
      case "bench" -> BenchCommand.class;
      case "match" -> MatchCommand.class;
      case "merge" -> MergeCommand.class;
      case "rate" -> RateCommand.class;
      case "openings" -> OpeningsCommand.class;
      case "selfplay" -> SelfPlayCommand.class;
      case "export" -> ExportCommand.class;
      case "train" -> TrainCommand.class;
      case "tune" -> TuneCommand.class;
      default -> throw new IllegalArgumentException("unknown command '" + name + "'");
    };
  }
}
