package io.github.stbench.core.stream;

import java.util.Optional;
import java.util.function.Function;

/**
 * How a user asks for a wrapper: {@code --NAME} on the command line and {@code stbench.NAME} in JUnit.
 *
 * @param valueLabel what stands for the value in the command's help
 * @param parser gives no wrapper for the default value, and throws {@code BadInputException} at a wrong one
 */
public record StreamOption(
        String name, String valueLabel, String description, Function<String, Optional<StreamWrapper>> parser) {}
