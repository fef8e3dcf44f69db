package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.formats.PatternFiles;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Drives the catalogue's page in Chromium. A script that is added to the page types and clicks, and notes what is then shown. */
@EnabledOnOs(OS.LINUX)
@Tag("outside")
class CataloguePageIT {
    private static final String DRIVER = """
            <script>
            const notes = [];
            const wait = () => new Promise(done => setTimeout(done, 200));
            const texts = selector => [...document.querySelectorAll(selector)].map(each => each.textContent);
            const note = selector => notes.push(texts(selector).slice(0, 4).join(", "));
            const noteList = () => note("#count, #cards strong");
            const set = (id, value) => {
              byId(id).value = value;
              byId(id).dispatchEvent(new Event("input", { bubbles: true }));
            };
            const click = selector => (document.querySelector(selector).click(), wait());
            const visit = address => ((location.hash = address), wait());
            (async () => { await wait(); %s })().catch(error => notes.push(error)).then(() => {
              document.body.textContent = "NOTES" + encodeURIComponent(notes.join("\\n")) + "NOTES";
            });
            </script>
            """;

    /** The player is tried under an isotropic rule, one that strobes, a hexagonal one, and on grids with and without a twist. */
    private static final List<String> RULES =
            List.of("B36/S23", "B3-q4z/S2-i34q", "B03/S23", "B2/S34H", "B3/S23:T9,8", "B3/S23:K8*,9", "B3/S23:P8,8");

    private static final String SEED = "b2obo$2o2bo$bo2bo$3o!";

    @TempDir
    private static Path folder;

    @BeforeAll
    static void writeTheSite() throws Exception {
        boolean hasBrowser =
                !Scripts.run(folder, "command -v chromium || true").out().isEmpty();
        assumeTrue(hasBrowser || System.getenv("LIFEKIT_REQUIRE_TOOLS") != null, "chromium is not installed");
        Shell shell = new Shell(folder);
        shell.write("in/glider.rle", "#N Glider~#O Richard K. Guy~#C Heads south-east.~" + Shell.GLIDER);
        shell.write("in/glider.cells", "!Name: Glider~.O.~..O~OOO~");
        shell.write("in/glider2.rle", "#N Featherweight~#C expect: period 4 moves -1,-1~x=3,y=3~3o$o$bo!");
        shell.write("in/blinker.rle", "#N Blinker~#O John Conway~#C expect: period 3~x=3,y=1~3o!");
        shell.write("in/caterer.rle", "#N Caterer~#O Dean Hickerson~x=8,y=6~2bo$o3b4o$o3bo$o$3bo$b2o!");
        shell.write("in/block.rle", "#N Conway’s pavé~x=2,y=2~2o$2o!");
        shell.write("in/markup.rle", "#N <img src=x onerror=pwned=1>~#C </script><script>pwned=1</script>~x=1,y=1~o!");
        for (int i = 0; i < RULES.size(); i++) {
            shell.write("in/seed" + i + ".rle", "x=5,y=4,rule=" + RULES.get(i) + "~" + SEED);
        }
        for (int cells = 2; cells <= 70; cells++) {
            shell.write("in/dots" + cells + ".rle", "obb".repeat(cells) + "!");
        }
        assertThat(shell.run("catalog @in -o @site --bound 4").out()).contains("1 false claim");
    }

    /** Opens the page at an address, runs some steps, and returns what they noted. */
    private static List<String> browse(String address, String steps) throws Exception {
        String page = Files.readString(folder.resolve("site/index.html"));
        Files.writeString(
                folder.resolve("site/driven.html"), page.replace("</body>", DRIVER.formatted(steps) + "</body>"));
        String dom = Scripts.run(
                        folder,
                        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
                                + " --disable-sync --user-data-dir=profile $([ \"$(id -u)\" = 0 ] && echo --no-sandbox) --virtual-time-budget=60000"
                                + " --dump-dom \"file://$PWD/site/driven.html" + address + "\" 2>/dev/null")
                .out();
        return URLDecoder.decode(dom.split("NOTES", -1)[1], StandardCharsets.UTF_8)
                .lines()
                .toList();
    }

    @Test
    void aSearchMatchesWordsAndPutsNamesFirst() throws Exception {
        assertThat(browse("", """
                for (const query of ["oscillator period 3", "GUY", "conway", "conway's PAVE", "xp2", "featherw", "caterer.rle", "linker"]) {
                  set("q", query);
                  noteList();
                }
                """))
                .containsExactly(
                        "1 pattern, Caterer",
                        "1 pattern, Glider",
                        "2 patterns, Conway’s pavé, Blinker",
                        "1 pattern, Conway’s pavé",
                        "1 pattern, Blinker",
                        "1 pattern, Glider",
                        "1 pattern, Caterer",
                        "No pattern matches.");
    }

    @Test
    void filtersCombineAndALongListGrows() throws Exception {
        assertThat(browse("", """
                notes.push(texts("#cards li").length);
                await click("#more");
                notes.push(texts("#cards li").length);
                for (const [id, value] of [["speed", "c/4 diagonal"], ["rule", "B2/S34H"], ["concern", "false claims"], ["kind", "oscillator"]]) {
                  await visit("");
                  set(id, value);
                  noteList();
                }
                set("period", "3");
                noteList();
                """))
                .containsExactly(
                        "60",
                        "81",
                        "1 pattern, Glider",
                        "1 pattern, seed3",
                        "1 pattern, Blinker",
                        "2 patterns, Blinker, Caterer",
                        "1 pattern, Caterer");
    }

    @Test
    void theAddressHoldsTheView() throws Exception {
        assertThat(browse("#kind=spaceship", """
                noteList();
                await click("#cards a");
                notes.push(location.hash);
                note("#name, #author, #files li");
                notes.push(texts("#comments pre")[0].replaceAll("\\n", "~"));
                notes.push(byId("rle").value.trim().replaceAll("\\n", "~"));
                history.back();
                await wait();
                note("main:not([hidden]) :is(#count, strong)");
                await click("#to-concerns");
                await click("#concerns a");
                note("main:not([hidden]) h1");
                """))
                .containsExactly(
                        "1 pattern, Glider",
                        "#pattern=glider",
                        "Glider, Richard K. Guy, glider.cells, glider.rle",
                        "Heads south-east.~~In glider2.rle:~expect: period 4 moves -1,-1",
                        "#N Glider~#O Richard K. Guy~#C Heads south-east.~x = 3, y = 3, rule = B3/S23~bo$2bo$3o!",
                        "1 pattern, Glider",
                        "Blinker");
    }

    @Test
    void usersTextStaysText() throws Exception {
        assertThat(browse("#pattern=markup", """
                note("#name, #comments pre");
                await visit("");
                notes.push(Boolean(window.pwned));
                """))
                .containsExactly("<img src=x onerror=pwned=1>, </script><script>pwned=1</script>", "false");
    }

    @Test
    void thePlayerGivesTheCellsThatLifekitDoes() throws Exception {
        List<String> played = browse("", """
                for (let seed = 0; seed < %d; seed++) {
                  await visit("pattern=seed" + seed);
                  for (let generation = 0; generation < 25; generation++) {
                    byId("step").click();
                  }
                  notes.push(player.universe.cells.sort((a, b) => a - b).map(cell => columnOf(cell) + "," + rowOf(cell)).join(" ") + ".");
                }
                """.formatted(RULES.size()));

        assertThat(played).hasSameSizeAs(RULES);
        for (int seed = 0; seed < RULES.size(); seed++) {
            assertThat(played.get(seed)).as(RULES.get(seed)).isEqualTo(cellsAfter(RULES.get(seed), 25));
        }
    }

    /** The player counts from the corner of the grid, or else from that of the first generation. */
    private static String cellsAfter(String rule, int generations) throws IOException {
        LifePattern first = PatternFiles.parse("x=5,y=4,rule=" + rule + "\n" + SEED);
        var corner = first.rule().board().or(first.cells()::bounds).orElseThrow();
        List<String> cells = new ArrayList<>();
        Life.evolve(first, generations)
                .cells()
                .forEachCell((x, y) -> cells.add((x - corner.minX()) + "," + (y - corner.minY())));
        return String.join(" ", cells) + ".";
    }

    @Test
    void thePlayerPausesAndZooms() throws Exception {
        assertThat(browse("#pattern=caterer", """
                await click("#play");
                await click("#play");
                const paused = player.universe.generation;
                await wait();
                notes.push(paused > 1, player.universe.generation === paused);
                const scale = player.scale;
                await click("#zoom-out");
                notes.push(player.scale < scale);
                await click("#reset");
                document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
                notes.push(byId("progress").textContent.split(",")[0]);
                """)).containsExactly("true", "true", "true", "Generation 1");
    }
}
