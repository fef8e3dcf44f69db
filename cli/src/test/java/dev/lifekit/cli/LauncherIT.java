package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launchers work in whatever environment they are given, and pass it on as it was. */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
    /** Lays out the files as the zip does. The class-data archive is marked as tried, since making it takes seconds. */
    private static final String INSTALL = """
            mkdir -p app/bin app/lib && cp "$CHECKOUT/cli/src/dist/bin/lifekit" app/bin &&
            cp "$CHECKOUT/cli/target/lifekit.jar" app/lib && echo "$JAVA_HOME/bin/java" > app/lib/lifekit.jsa.java || exit
            """;

    private static final String NO_LOCALE = "unset LANG LC_ALL LC_CTYPE\n";

    @TempDir
    Path folder;

    private Shell.Result sh(String script) throws IOException, InterruptedException {
        return Scripts.run(folder, script);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CDPATH=. sh app/bin/lifekit",
                "mkdir -p other/app/bin other/app/lib; CDPATH=other sh app/bin/lifekit",
                "ln -s app/bin tools; sh tools/lifekit",
                "ln -s app/bin/lifekit ./-link; sh -- -link",
                "touch -t 200001010000 app/lib/lifekit.jsa.java; env SHELLOPTS=errexit:noclobber:nounset:noglob bash app/bin/lifekit"
            })
    void startsWhateverTheShellIsSetTo(String launch) throws Exception {
        assertThat(sh(INSTALL + launch + " convert apgcode:xs4_33 --to grid --edges dead 2>&1 | grep -v warning"))
                .isEqualTo(new Shell.Result(0, "11\n11\n", ""));
    }

    @Test
    void javaOptionsAreNotFileNamePatterns() throws Exception {
        assertThat(sh("touch ./-Dstar=file; JAVA_OPTS='-Dstar=* -XshowSettings:properties' lifekit --version")
                        .err())
                .contains("star = *");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LANG=xx_XX.UTF-8",
                "LC_ALL=xx_XX.UTF-8",
                "LC_CTYPE=UTF-8",
                "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8",
                "LANG=xx_XX.ISO-8859-1",
                "LANG=C.UTF-8 LC_CTYPE=POSIX"
            })
    void opensAnAccentedNameWhenTheLocaleIsOfNoUse(String locale) throws Exception {
        assertThat(describe("caf\\303\\251", locale)).startsWith("café.rle").contains("population");
    }

    @Test
    void opensNamesInEitherEncodingUnderALatin1Locale() throws Exception {
        assumeTrue(sh("localedef -i POSIX -f ISO-8859-1 ./latin; [ -f latin/LC_CTYPE ]")
                        .code()
                == 0);

        assertThat(describe("caf\\351", "LOCPATH=\"$PWD\" LANG=latin")).startsWith("café.rle");
        assertThat(describe("caf\\303\\251", "LOCPATH=\"$PWD\" LANG=latin")).contains("population");
    }

    /** Runs {@code info} on a file whose name is given as a format for printf. */
    private String describe(String name, String locale) throws IOException, InterruptedException {
        return sh(NO_LOCALE + "name=$(printf '" + name + ".rle'); echo '3o!' > \"$name\"; env " + locale
                        + " lifekit info \"$name\" 2>&1; rm \"$name\"")
                .out();
    }

    /** A script that only starts its arguments shows what any shell does to the environment, such as counting SHLVL. */
    @ParameterizedTest
    @CsvSource({
        "LANG=C, sh",
        "LC_ALL=, sh",
        "LC_ALL=POSIX, sh",
        "LC_ALL=xx_XX.UTF-8, sh",
        "self=1 link=2 root=3 java=4 options=5 archive=6 made_by=7 LIFEKIT_JAR=8, sh",
        "SHELLOPTS=allexport, bash"
    })
    void theProgramThatConformRunsSeesTheUsersEnvironment(String variables, String shell) throws Exception {
        String start = "env " + variables + " " + shell;
        Shell.Result result = sh(NO_LOCALE + """
                echo 'env | grep -v ^_= | sort > "$1"; echo 0' > program; echo 'exec "$@"' > plain
                %s plain sh program expected > /dev/null
                %s "$CHECKOUT/lifekit" conform --size 1x1 -- sh program actual > /dev/null
                diff expected actual
                """.formatted(start, start));

        assertThat(result.out()).isEmpty();
        assertThat(result.code()).as(result.err()).isZero();
    }
}
