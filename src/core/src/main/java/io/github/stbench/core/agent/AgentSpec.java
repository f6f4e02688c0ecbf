package io.github.stbench.core.agent;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An agent as a user names it, with the options that bear on how it runs. It is plain data, so it can travel to a fork.
 *
 * @param text such as {@code agent.py:MyAgent}, {@code exec:COMMAND} or a class name
 * @param sandbox null for the agent's own default
 * @param python the interpreter; null for the first on the path
 * @param image the container image; null for the language's default
 * @param classPath where a Java agent's classes are, beyond the loader that resolves it
 * @param mounts folders that the agent may read, by the environment variable that tells it where each is
 */
public record AgentSpec(
        String text,
        @Nullable SandboxKind sandbox,
        @Nullable String python,
        @Nullable String image,
        List<String> classPath,
        Map<String, String> mounts,
        ModelOptions model,
        AgentParams params) {
    public AgentSpec(
            String text,
            @Nullable SandboxKind sandbox,
            @Nullable String python,
            @Nullable String image,
            List<String> classPath,
            Map<String, String> mounts,
            ModelOptions model) {
        this(text, sandbox, python, image, classPath, mounts, model, AgentParams.NONE);
    }

    public AgentSpec with(AgentParams others) {
        return new AgentSpec(text, sandbox, python, image, classPath, mounts, model, others);
    }

    private static final Pattern MOUNT = Pattern.compile("([A-Za-z_][A-Za-z0-9_]*)=(.+)");

    /** An agent outside any sandbox, with no option but a class path. */
    public static AgentSpec local(String text, List<String> classPath) {
        return new AgentSpec(text, SandboxKind.NONE, null, null, classPath, Map.of(), ModelOptions.NONE);
    }

    /** Reads mounts typed as {@code NAME=FOLDER}. */
    public static Map<String, String> parseMounts(List<String> typed) {
        Map<String, String> mounts = new TreeMap<>();
        for (String mount : typed) {
            Matcher form = MOUNT.matcher(mount);
            if (!form.matches()) {
                throw new BadInputException("a mount is written VARIABLE=FOLDER, such as HF_HOME=models, not \""
                        + Text.oneLine(mount, 80) + "\"");
            }
            mounts.put(form.group(1), Disk.real(UserPath.of(form.group(2))).toString());
        }
        return mounts;
    }

    /** What follows a prefix, typed in any letter case. */
    public Optional<String> after(String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length())
                ? Optional.of(text.substring(prefix.length()).strip())
                : Optional.empty();
    }

    public boolean wantsSandbox() {
        return sandbox != null && sandbox != SandboxKind.NONE;
    }

    public AgentSpec withText(String other) {
        return new AgentSpec(other, sandbox, python, image, classPath, mounts, model, params);
    }

    public AgentSpec withModel(ModelOptions options) {
        return new AgentSpec(text, sandbox, python, image, classPath, mounts, options, params);
    }
}
