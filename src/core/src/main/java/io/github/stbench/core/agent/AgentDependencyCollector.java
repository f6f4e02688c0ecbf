package io.github.stbench.core.agent;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.identity.AgentDependencyHashes;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects what an agent answers from beside its code, as far as that can be known: files, settings, packages. It is part of
 * the run's identity, so that a changed agent inherits no scores.
 */
public final class AgentDependencyCollector {
    private static final Pattern NO_INPUT = Pattern.compile(
            "(?i)target|build|logs?\\d*|.*\\.(log|out|err)(\\.\\d+)?|(readme|changelog|licen[cs]e)(\\..*)?|stbench\\.jar|.*~");

    /** An agent may look for such a file, so that one coming or going is a change. */
    private static final Pattern MODEL_OR_SETTINGS = Pattern.compile(
            "(?i).*\\.(pth?|onnx|bin|safetensors|gguf|np[yz]|pkl|h5|keras|tflite|ckpt|engine|weights|ya?ml|toml|ini|cfg)");

    private final List<Path> code;
    private final Map<String, Input> inputs = new TreeMap<>();
    private final Map<String, String> background = new TreeMap<>();
    private final Set<String> listed = new HashSet<>();
    private @Nullable AgentCodeMentionScanner codeSearch;
    private Predicate<Path> counted = file -> true;
    private boolean sealed = true;
    private boolean codeIsKnown = true;

    /** The hash is empty while the input is missing. The stamp is cheaper, and changes when the hash does. */
    private record Input(Supplier<Optional<String>> hash, Supplier<String> stamp) {
        Input and(Input other) {
            return new Input(
                    () -> Stream.concat(hash.get().stream(), other.hash.get().stream())
                            .distinct()
                            .reduce(Sha256::id),
                    () -> stamp.get() + other.stamp.get());
        }
    }

    private AgentDependencyCollector(List<Path> code) {
        this.code = code;
    }

    public static AgentDependencyCollector none() {
        return new AgentDependencyCollector(List.of());
    }

    /** For an agent whose code, in these files and folders, shows which variables and packages it uses. */
    public static AgentDependencyCollector ofCode(List<Path> code) {
        // An entry of any kind tells this run from one that recorded nothing.
        return new AgentDependencyCollector(code).background("", "");
    }

    /** For a program that may run any code beside these files. */
    public static AgentDependencyCollector ofUnknownCode(List<Path> known) {
        AgentDependencyCollector inputs = ofCode(known);
        inputs.codeIsKnown = false;
        return inputs;
    }

    /** For a model on its vendor's server or another. Two servers may give one name to different models. */
    public static AgentDependencyCollector ofServer(Optional<String> url) {
        AgentDependencyCollector inputs = ofCode(List.of());
        url.ifPresent(given -> inputs.value("the base URL", given.strip().replaceFirst("/+$", "")));
        return inputs;
    }

    /** Only its hash is stored, since an address or a setting may hold a key. */
    public AgentDependencyCollector value(String name, String value) {
        inputs.put(name, new Input(() -> Optional.of(Sha256.id(value)), () -> ""));
        return this;
    }

    /** Something that the agent is not known to depend on. */
    public AgentDependencyCollector background(String name, String value) {
        background.put(name, value);
        return this;
    }

    /** Each file and folder in a folder, but for logs, build output, runs and datasets. */
    public AgentDependencyCollector beside(Path folder) {
        // The home and temporary folders also hold all the user's other files.
        boolean isCommon = Stream.of(UserPath.home(), Path.of(System.getProperty("java.io.tmpdir")))
                .anyMatch(common -> Disk.real(common).startsWith(folder));
        return entriesOf(folder, entry -> !isCommon || AgentCodeMentionScanner.isSource(entry) || isNamed(entry))
                .listOfModelsIn(folder);
    }

    /** The entries of a folder that the code names, as it does in a relative path. */
    public AgentDependencyCollector filesNamedInCode(Path folder) {
        return entriesOf(Disk.real(folder), entry -> isNamed(entry) && !code.contains(entry));
    }

    public AgentDependencyCollector sourcesIn(String name, Path folder) {
        return files(name, new AgentFileTree(folder, AgentCodeMentionScanner::isSource));
    }

    public AgentDependencyCollector file(Path path) {
        return files(AgentDependencyHashes.FILE + path.getFileName(), new AgentFileTree(path, file -> true));
    }

    /** By their content, so that each machine may keep them where it likes. */
    public AgentDependencyCollector mounts(Map<String, String> folders) {
        folders.forEach(
                (variable, folder) -> files("the mount " + variable, new AgentFileTree(Path.of(folder), file -> true)));
        return this;
    }

    public AgentDependencyCollector packages(Map<String, String> versions) {
        versions.forEach((name, version) -> {
            background(AgentDependencyHashes.PACKAGE + name, version);
            if (codeSearch().contains(name)) {
                value(AgentDependencyHashes.PACKAGE + name, version);
            }
        });
        return this;
    }

    public AgentDependencyCollector properties(Map<String, String> properties) {
        properties.forEach((name, value) -> setting("the property " + name, value));
        return this;
    }

    /** For an agent outside a sandbox, which has the variables of this process. */
    public AgentDependencyCollector environment() {
        sealed = false;
        AgentPropertyFilter.variables().forEach((name, value) -> {
            background("$" + name, value);
            if (codeSearch().contains(name)) {
                setting("the variable " + name, value);
            }
        });
        Stream.concat(Stream.of(Path.of("")), code.stream())
                .flatMap(folder ->
                        new AgentFileTree(folder.resolve(".env"), file -> true).hash(true, file -> true).stream())
                .forEach(hash -> background(".env " + hash, ""));
        return this;
    }

    /** False if a change of the agent's code could go unnoticed. */
    public boolean codeIsKnown() {
        return codeIsKnown;
    }

    /** Reads every file. */
    public AgentDependencyHashes hashes() {
        Map<String, String> hashes = new TreeMap<>();
        inputs.forEach((name, input) -> input.hash().get().ifPresent(hash -> hashes.put(name, hash)));
        if (!background.isEmpty()) {
            hashes.put(AgentDependencyHashes.BACKGROUND, Sha256.id(background));
        }
        return new AgentDependencyHashes(hashes);
    }

    /**
     * Folds the inputs into a hash of the code, for a record that has room for no more. Nothing there tells an agent's own
     * output from its input, so of the files only sources, models and settings count.
     */
    public String foldedInto(String codeHash) {
        counted = file -> AgentCodeMentionScanner.isSource(file)
                || MODEL_OR_SETTINGS.matcher(file.toString()).matches();
        Map<String, String> hashes = new TreeMap<>(hashes().byName());
        hashes.remove(AgentDependencyHashes.BACKGROUND);
        return hashes.isEmpty() ? codeHash : Sha256.id(codeHash, hashes);
    }

    /** By input, something that changes when its files are written. */
    public Map<String, String> stamps() {
        Map<String, String> stamps = new TreeMap<>();
        inputs.forEach((name, input) -> stamps.put(name, input.stamp().get()));
        return stamps;
    }

    /** A setting that names a file or folder stands for its content. */
    private void setting(String name, String value) {
        try {
            if (value.matches(".*[./\\\\].*") && !AgentFileTree.holdsNoInput(Path.of(value))) {
                AgentFileTree named = new AgentFileTree(Path.of(value), file -> true);
                Supplier<Optional<String>> hash =
                        () -> named.hash(true, counted).or(() -> Optional.of(Sha256.id(value)));
                inputs.put(name, new Input(hash, named::stamp));
                return;
            }
        } catch (InvalidPathException noPath) {
            // Then it is plain text.
        }
        value(name, value);
    }

    private AgentDependencyCollector entriesOf(Path folder, Predicate<Path> wanted) {
        for (Path entry : AgentFileTree.entriesOf(folder)) {
            if (mayBeInput(entry) && !AgentFileTree.holdsNoInput(entry) && wanted.test(entry)) {
                files(
                        AgentDependencyHashes.FILE + entry.getFileName(),
                        new AgentFileTree(entry, AgentDependencyCollector::mayBeInput));
            }
        }
        return this;
    }

    private static boolean mayBeInput(Path entry) {
        return !NO_INPUT.matcher(String.valueOf(entry.getFileName())).matches();
    }

    private AgentDependencyCollector listOfModelsIn(Path folder) {
        Supplier<String> list = () -> AgentFileTree.entriesOf(folder).stream()
                .map(entry -> String.valueOf(entry.getFileName()))
                .filter(MODEL_OR_SETTINGS.asMatchPredicate())
                .collect(joining("/"));
        return put("the list of model and settings files", new Input(() -> Optional.of(Sha256.id(list.get())), list));
    }

    private AgentDependencyCollector files(String name, AgentFileTree tree) {
        return listed.add(name + " " + tree.root())
                ? put(name, new Input(() -> tree.hash(!sealed, counted), tree::stamp))
                : this;
    }

    /** Two folders may each have an entry of one name. */
    private AgentDependencyCollector put(String name, Input input) {
        inputs.merge(name, input, Input::and);
        return this;
    }

    private boolean isNamed(Path entry) {
        return codeSearch().quotes(String.valueOf(entry.getFileName()));
    }

    private AgentCodeMentionScanner codeSearch() {
        if (codeSearch == null) {
            codeSearch = new AgentCodeMentionScanner(code);
        }
        return codeSearch;
    }
}
