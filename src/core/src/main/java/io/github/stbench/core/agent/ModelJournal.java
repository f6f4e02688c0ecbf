package io.github.stbench.core.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * All that passed between the runner and a language model in one case.
 *
 * @param client what names its files, such as {@code claude}
 * @param summary its settings and counts
 */
public record ModelJournal(String client, List<JsonNode> events, ObjectNode summary) {}
