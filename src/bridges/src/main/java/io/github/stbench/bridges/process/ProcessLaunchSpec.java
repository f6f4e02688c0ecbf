package io.github.stbench.bridges.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How to start one case's process.
 *
 * @param workdir the workspace's folders as the process sees them, as is {@code stateDir}
 * @param afterKill ends what killing the process does not, such as a container
 */
public record ProcessLaunchSpec(ProcessBuilder process, String workdir, String stateDir, Runnable afterKill) {

    /** A plain child, with the caller's environment and a variable for each mount. */
    public static ProcessLaunchSpec local(
            List<String> command, Path folder, Map<String, String> mounts, AgentWorkspace workspace) {
        ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
        process.environment().putAll(mounts);
        return new ProcessLaunchSpec(
                process, workspace.work().toString(), workspace.state().toString(), () -> {});
    }
}
