package io.github.stbench.bridges.process;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.CodeHash;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command line that a user typed, and the folder from which it names files. */
public record ShellCommand(String text, Path folder) {
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|[^\\s;&|<>()]+");

    /** The program and arguments that have the system's shell run it. */
    public List<String> argv() {
        return ExternalPrograms.WINDOWS ? List.of("cmd", "/c", text) : List.of("/bin/sh", "-c", text);
    }

    /** All we know of its code is the files that it names. */
    public String code() {
        return CodeHash.of(namedFiles().toList(), file -> true);
    }

    /** What it is likely to load: the neighbours of the files that it names, or else what its folder holds. */
    public AgentDependencyCollector inputs() {
        List<Path> scripts =
                namedFiles().filter(file -> !isInstalled(file)).map(Disk::real).toList();
        List<Path> folders = scripts.isEmpty()
                ? List.of(Disk.real(folder))
                : scripts.stream()
                        .map(script -> requireNonNull(script.getParent()))
                        .distinct()
                        .toList();
        AgentDependencyCollector inputs = AgentDependencyCollector.ofUnknownCode(
                Stream.concat(scripts.stream(), folders.stream()).toList());
        folders.forEach(inputs::beside);
        // Such as a class path.
        Pattern.compile("[\\s\"'=" + File.pathSeparator + "]+")
                .splitAsStream(text)
                .filter(word -> word.matches("\\w[\\w./-]*") && new File(folder.toFile(), word).isDirectory())
                .forEach(word -> inputs.file(folder.resolve(word)));
        return inputs.environment().filesNamedInCode(folder);
    }

    private Stream<Path> namedFiles() {
        return WORD.matcher(text).results().flatMap(word -> file(word, folder).stream());
    }

    /** An interpreter that is named by its path, whose neighbours are other programs. */
    private static boolean isInstalled(Path file) {
        return file.toString().matches("(/usr|/opt|/bin|.*env[^/]*).*/s?bin/[^/]*|/s?bin/[^/]*");
    }

    /** The same command for another folder. Words with a dot or slash that name a file only here get their full path. */
    public ShellCommand movedTo(Path other) {
        String anchored = WORD.matcher(text)
                .replaceAll(word -> Matcher.quoteReplacement(file(word, folder)
                        .filter(file -> word.group().matches(".*[./].*")
                                && file(word, other).isEmpty())
                        .map(Text::quoted)
                        .orElse(word.group())));
        return new ShellCommand(anchored, other);
    }

    private static Optional<Path> file(MatchResult word, Path folder) {
        // The shell expands a tilde only outside quotes.
        String text = word.group().startsWith("~/") ? UserPath.expand(word.group()) : word.group();
        File named = new File(text.replaceAll("^[\"']|[\"']$", ""));
        return Optional.of(named.isAbsolute() ? named : new File(folder.toFile(), named.getPath()))
                .filter(File::isFile)
                .map(File::toPath);
    }
}
