package io.github.stbench.cli;

import static io.github.stbench.cli.Subcommand.refuseIf;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.agent.SandboxKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how an agent runs. */
final class AgentOptions {
    static final String FORMS =
            "all_unknown, sample, a.b.JavaClass, FILE.py:Class, exec:COMMAND, replay:RUN, claude:MODEL, codex:MODEL or openai:MODEL.";

    @Option(names = "--local", description = "Runs a Python agent without a sandbox. The result is unverified.")
    private boolean local;

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "docker, bubblewrap or none. The default is docker for Python, none for Java.")
    private @Nullable String sandbox;

    @Option(
            names = "--python",
            paramLabel = "PATH",
            description = "The interpreter for a Python agent, unless it runs in Docker.")
    private @Nullable String python;

    @Mixin
    private final ClassPathOption classPath = new ClassPathOption();

    @Option(
            names = "--image",
            paramLabel = "NAME",
            description = "The Docker image; python:3.12-slim for Python by default.")
    private @Nullable String image;

    @Option(
            names = "--mount",
            paramLabel = "VAR=DIR",
            description =
                    "Shows the agent a folder, read-only in a sandbox, and sets VAR to it. Such as HF_HOME=models.")
    private List<String> mounts = new ArrayList<>();

    @Mixin
    private final AgentCallOptions calls = new AgentCallOptions();

    @Option(
            names = "--repeats",
            paramLabel = "N",
            description =
                    "Plays each case N times and averages each question, for an agent that is random; 1 by default.")
    private int repeats = 1;

    @Option(
            names = "--reasoning",
            paramLabel = "EFFORT",
            description = "A language model's effort, such as medium; low by default for claude: and codex:.")
    private @Nullable String reasoning;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            description = "A language model's server, such as http://localhost:11434/v1.")
    private @Nullable String baseUrl;

    @Option(
            names = "--max-frames",
            paramLabel = "N",
            description = "The most frames that openai: is sent with a question; 8 by default.")
    private @Nullable Integer maxFrames;

    @Option(
            names = "--compact-at",
            paramLabel = "TOKENS",
            description = "Makes claude: or codex: summarise its conversation at this size.")
    private @Nullable Integer compactAt;

    @Option(
            names = "--param",
            paramLabel = "KEY=VALUE",
            description = "A value for your agent. Repeatable. With KEY=A,B, eval runs each and compares them.")
    private List<String> params = new ArrayList<>();

    /** Each combination of the params' values. */
    List<AgentParams> sweep() {
        return AgentParams.sweep(params);
    }

    AgentSpec spec(String text) {
        refuseIf(sweep().size() > 1, "several values of a param make a sweep, which is for eval; give one");
        return spec(text, sweep().get(0));
    }

    AgentUnderTest agent(String text) {
        return agent(text, spec(text).params());
    }

    private AgentSpec spec(String text, AgentParams values) {
        SandboxKind chosen = sandbox == null ? null : OptionValueParser.pick("sandbox", sandbox, SandboxKind.class);
        refuseIf(
                local && chosen != null && chosen != SandboxKind.NONE,
                "--local means no sandbox; leave it or --sandbox out");
        return new AgentSpec(
                text,
                local ? SandboxKind.NONE : chosen,
                python == null ? null : UserPath.expand(python),
                image,
                classPath.entries(),
                AgentSpec.parseMounts(mounts),
                new ModelOptions(reasoning, calls.textOnly(), baseUrl, maxFrames, calls.memory(), compactAt),
                values);
    }

    /** Refuses options that the agent would silently ignore. */
    AgentUnderTest agent(String text, AgentParams values) {
        AgentUnderTest agent = AgentResolver.resolve(spec(text, values), AgentOptions.class.getClassLoader());
        boolean inDocker = agent.sandbox().equals(SandboxKind.DOCKER.word());

        refuseIf(
                local && (agent.kind() == AgentUnderTest.Hosting.BUILT_IN || agent instanceof LanguageModelAgent),
                "--local is for your own agents, and " + text + " is built in");
        refuseIf(
                python != null && inDocker,
                "in Docker the image supplies the interpreter; use --image, or --python with --local or --sandbox bubblewrap");
        refuseIf(image != null && !inDocker, "--image needs --sandbox docker");

        return agent;
    }

    AgentCallOptions calls() {
        return calls;
    }

    int repeats() {
        return repeats;
    }
}
