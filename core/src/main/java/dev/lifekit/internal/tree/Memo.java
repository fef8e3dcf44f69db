package dev.lifekit.internal.tree;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an operation has made of the nodes that it has met, so that it works on each only once. A square with a single leaf is not
 * remembered: it is quick to do again, and a scattered pattern has dozens of them for each cell.
 */
public final class Memo<V> {
    private final Map<Node, V> values = new HashMap<>();

    public @Nullable V get(Node node) {
        return node.hasOneLeaf() ? null : values.get(node);
    }

    public void put(Node node, V value) {
        if (!node.hasOneLeaf()) {
            values.put(node, value);
        }
    }
}
