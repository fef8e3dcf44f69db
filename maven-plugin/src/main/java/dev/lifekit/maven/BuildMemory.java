package dev.lifekit.maven;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** What the runs of one Maven command know of each other's files, across modules and threads. */
final class BuildMemory {
    private BuildMemory() {}

    /**
     * Returns the thread-safe map for a topic. Its values must be of the JDK's types, since each module may have loaded
     * the plugin's classes for itself.
     */
    @SuppressWarnings("unchecked")
    static <V> Map<Path, V> about(MavenSession session, String topic) {
        SessionData data = session.getRepositorySession().getData();
        String key = "dev.lifekit." + topic;
        data.set(key, null, new ConcurrentHashMap<Path, V>());
        return (Map<Path, V>) data.get(key);
    }
}
