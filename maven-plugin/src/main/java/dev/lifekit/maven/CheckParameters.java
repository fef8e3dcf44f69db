package dev.lifekit.maven;

import java.io.File;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * The parameters that conform and verify share: the user's code, and how checks are reported.
 *
 * <p>Maven finds parameters only in superclasses, and verify already extends the class that reads patterns. So every goal
 * inherits these, and {@code src/build/PruneDescriptors.java} takes them out of the other goals' descriptors.
 */
abstract class CheckParameters extends AbstractMojo {
    /** A method of the project to check, such as com.acme.Board#tick or life.py#step. It runs in a process of its own. */
    @Parameter(property = "lifekit.method")
    @Nullable
    String method;

    /** The factory that builds the method's object, or new for a constructor. By default it is found. */
    @Parameter(property = "lifekit.create")
    @Nullable
    String create;

    /** The method or field that takes the object's cells. By default it is found. */
    @Parameter(property = "lifekit.set")
    @Nullable
    String set;

    /** The method or field that gives the object's cells back. By default it is found. */
    @Parameter(property = "lifekit.read")
    @Nullable
    String read;

    /** The java program that runs the method. By default it is Surefire's, or else the toolchain's, or else Maven's own. */
    @Parameter(property = "jvm")
    @Nullable
    String jvm;

    /** The options of that JVM. By default they are Surefire's. */
    @Parameter(property = "lifekit.argLine")
    @Nullable
    String argLine;

    /** Whether the command prints one generation after another, until it is ended. */
    @Parameter(property = "lifekit.animates", defaultValue = "false")
    boolean animates;

    /** Surefire's choice of tests. If it includes any, the goal is skipped unless one of them starts with lifekit. */
    @Parameter(property = "test")
    @Nullable
    String test;

    /** A program to check, as one line or with an arg element for each word. */
    @Parameter(property = "lifekit.command")
    @Nullable
    Command command;

    /** The format of the text that the code reads and writes. */
    @Parameter(property = "lifekit.format", defaultValue = "grid")
    @Nullable
    String format;

    /** What stands between the cells of a row. A space is written as a backslash and an s. */
    @Parameter(property = "lifekit.separator")
    @Nullable
    String separator;

    /** What comes before the board, such as "{rows} {columns}". */
    @Parameter(property = "lifekit.header")
    @Nullable
    String header;

    /** The JUnit XML report. By default it is in target/surefire-reports, and is named after the execution. */
    @Parameter(property = "lifekit.report")
    @Nullable
    File report;

    /** Skips the goal, as it does Surefire's tests. */
    @Parameter(property = "skipTests", defaultValue = "false")
    boolean skipTests;

    /** Skips the goal, as it does Surefire's tests and their compilation. */
    @Parameter(property = "maven.test.skip", defaultValue = "false")
    boolean mavenTestSkip;

    /** Reports failures, but lets the build go on. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    boolean testFailureIgnore;
}
