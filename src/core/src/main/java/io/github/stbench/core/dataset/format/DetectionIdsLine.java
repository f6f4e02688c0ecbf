package io.github.stbench.core.dataset.format;

import java.util.Map;

/**
 * A line of {@code perception_ids.jsonl}.
 *
 * @param ids the entity behind each detection's key
 */
public record DetectionIdsLine(int k, Map<String, String> ids) {}
