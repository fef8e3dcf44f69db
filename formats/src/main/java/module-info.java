import org.jspecify.annotations.NullMarked;

/** Reads and writes pattern files, and checks golden suites and other people's Life programs. */
@NullMarked
module dev.lifekit.formats {
    requires transitive dev.lifekit.core;
    requires com.fasterxml.jackson.core;
    requires com.github.albfernandez.juniversalchardet;
    requires java.desktop;
    requires org.apache.commons.compress;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires static org.jspecify;
    requires static org.junit.jupiter.params;

    exports dev.lifekit.formats;
    exports dev.lifekit.junit;
    exports dev.lifekit.testing;

    // JUnit makes the provider of a GoldenSource by reflection.
    opens dev.lifekit.junit;
}
