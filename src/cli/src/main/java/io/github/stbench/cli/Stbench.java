package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.SecretRedactor;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.HeadlessModeSwitch;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

@Command(
        name = "stbench",
        description = "Grades a robot's brain on what it knows of space and time.",
        mixinStandardHelpOptions = true,
        versionProvider = Stbench.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        subcommands = {
            EvalCommand.class,
            RunCommand.class,
            McpCommand.class,
            ViewCommand.class,
            ScoreCommand.class,
            GateCommand.class,
            MergeCommand.class,
            LatencyCommand.class,
            EpisodesCommand.class,
            StudyCommand.class,
            GenerateCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            ScoreValidityCommand.class,
            DownloadCommand.class,
            DoctorCommand.class,
            Stbench.Completion.class
        },
        footer = {
            "%nExamples:",
            "  stbench eval sample",
            "  stbench eval my_agent/agent.py:MyAgent --local --out runs/mine",
            "  stbench view runs/mine --frames all",
            "  stbench gate runs/mine --min-score 0.2",
            "%nExit codes: 0 done, 1 partial or broke, 2 refused before anything ran, 3 a gate was missed."
        })
public final class Stbench {

    public static void main(String[] arguments) {
        HeadlessModeSwitch.detect();
        System.exit(commandLine().execute(arguments));
    }

    /** Parses as Python's argparse does, so that command lines for the Python tool work as typed. */
    static CommandLine commandLine() {
        return new CommandLine(new Stbench())
                .registerConverter(Path.class, UserPath::of)
                .setAbbreviatedOptionsAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(Stbench::misused)
                .setExecutionExceptionHandler(Stbench::failed);
    }

    private static int misused(CommandLine.ParameterException error, String[] arguments) {
        CommandSpec command = error.getCommandLine().getCommandSpec();
        String hint = "";
        if (error instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            List<String> known = Stream.concat(
                            command.optionsMap().keySet().stream(), command.subcommands().keySet().stream())
                    .toList();
            hint = OptionValueParser.hint(unmatched.getUnmatched().get(0).replaceFirst("=.*", ""), known);
        }
        return refuse(
                error.getCommandLine(), error.getMessage() + hint + "; see " + command.qualifiedName() + " --help");
    }

    private static int failed(Exception error, CommandLine command, CommandLine.ParseResult parsed) {
        if (error instanceof BadInputException || error instanceof InvalidPathException) {
            return refuse(command, String.valueOf(error.getMessage()));
        }
        command.getErr().print(Text.stackTrace(error));
        command.getErr().flush();
        return ExitCode.PARTIAL;
    }

    private static int refuse(CommandLine command, String why) {
        command.getErr()
                .println(command.getCommandSpec().qualifiedName() + ": " + Text.printable(SecretRedactor.hide(why)));
        command.getErr().flush();
        return ExitCode.REFUSED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "stbench "
                        + ResourceBundle.getBundle("io.github.stbench.cli.build")
                                .getString("version")
            };
        }
    }

    @Command(
            name = "completion",
            description = "Prints a completion script for bash and zsh.",
            footer = "%nExample:%n  source <(stbench completion)")
    static final class Completion extends Subcommand {
        @Override
        public Integer call() {
            // Code, in which nothing may be taken for a secret.
            PrintWriter verbatim = spec().commandLine().getOut();
            verbatim.print(AutoComplete.bash("stbench", spec().root().commandLine()));
            verbatim.flush();
            return ExitCode.DONE;
        }
    }
}
