package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Drives the catalogue's page in Chromium. A script that is added to the page types and clicks, and notes what is then shown. */
@EnabledOnOs(OS.LINUX)
class CataloguePageIT {
    private static final String DRIVER = """
            <script>
            const seen = [];
            const note = () => seen.push(document.getElementById("count").textContent + ":"
                + [...document.querySelectorAll("#rows .file")].slice(0, 3).map(file => " " + file.textContent).join(""));
            const set = (id, value) => { document.getElementById(id).value = value; document.getElementById(id).dispatchEvent(new Event("input")); note(); };
            const click = selector => { document.querySelector(selector).click(); note(); };
            note();
            click("#next");
            set("search", "GUY glider");
            set("search", "xp2_7");
            set("search", "nothing like it");
            set("search", "");
            click("[data-key=population] button");
            click("[data-key=population] button");
            click("[data-key=author] button");
            set("fate", "periodic");
            seen.push(document.querySelectorAll("#rows strong")[1].textContent, "pwned " + Boolean(window.pwned));
            document.body.textContent = "SEEN" + seen.join(";") + "SEEN";
            </script>
            """;

    @Test
    void itCanBeSearchedSortedAndFiltered(@TempDir Path folder) throws Exception {
        boolean hasBrowser =
                !Scripts.run(folder, "command -v chromium || true").out().isEmpty();
        assumeTrue(hasBrowser || System.getenv("LIFEKIT_REQUIRE_TOOLS") != null, "chromium is not installed");
        Shell shell = new Shell(folder);
        shell.write("in/a.rle", "#N <img src=x onerror=pwned=1>~#O Richard K. Guy~" + Shell.GLIDER);
        shell.write("in/b.rle", "#O John Conway~x=3,y=1~3o!");
        for (int cells = 1; cells <= 110; cells++) {
            shell.write("in/dots" + cells + ".rle", "obb".repeat(cells) + "!");
        }
        assertThat(shell.run("catalog @in -o @site").code()).isZero();
        Path page = folder.resolve("site/index.html");
        Files.writeString(page, Files.readString(page).replace("</body>", DRIVER + "</body>"));

        String dom = Scripts.run(
                        folder,
                        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
                                + " --disable-sync --user-data-dir=profile $([ \"$(id -u)\" = 0 ] && echo --no-sandbox) --dump-dom \"file://$PWD/site/index.html\" 2>/dev/null")
                .out();

        assertThat(dom.split("SEEN", -1)[1]
                        .replace("&lt;", "<")
                        .replace("&gt;", ">")
                        .split(";", -1))
                .containsExactly(
                        "1 to 100 of 112: a.rle b.rle dots1.rle",
                        "101 to 112 of 112: dots89.rle dots9.rle dots90.rle",
                        "1 to 1 of 1: a.rle",
                        "1 to 1 of 1: b.rle",
                        "No pattern matches:",
                        "1 to 100 of 112: a.rle b.rle dots1.rle",
                        "1 to 100 of 112: dots1.rle dots2.rle b.rle",
                        "1 to 100 of 112: dots110.rle dots109.rle dots108.rle",
                        "1 to 100 of 112: b.rle a.rle dots110.rle",
                        "1 to 2 of 2: b.rle a.rle",
                        "<img src=x onerror=pwned=1>",
                        "pwned false");
    }
}
