package io.github.stbench.bridges;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.bridges.shim.PythonAgentProgram;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.SandboxKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code FILE.py:Class}. Unless a sandbox is named it runs in Docker, as in the Python tool. */
public final class PythonAgentProvider implements AgentProvider {
    private static final Pattern FORM =
            Pattern.compile("(?!exec:|replay:)(.+\\.py)(?::([^:]*))?", Pattern.CASE_INSENSITIVE);
    private static final Pattern IDENTIFIER = Pattern.compile("(?U)[\\p{L}_]\\w*");

    @Override
    public String form() {
        return "FILE.py:Class";
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        Matcher form = FORM.matcher(spec.text());
        if (!form.matches()) {
            return Optional.empty();
        }
        Path file = Disk.real(UserPath.of(form.group(1)));
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + ": there is no such file");
        }
        if (form.group(2) == null || !IDENTIFIER.matcher(form.group(2)).matches()) {
            throw new BadInputException("name the agent's class after a colon, as in " + form.group(1) + ":MyAgent");
        }
        PythonAgentProgram program = new PythonAgentProgram(file, form.group(2), Optional.ofNullable(spec.python()));
        return Optional.of(new SubprocessAgent(spec, program, requireNonNullElse(spec.sandbox(), SandboxKind.DOCKER)));
    }
}
