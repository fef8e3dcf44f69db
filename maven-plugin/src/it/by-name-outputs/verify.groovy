def build = new dev.lifekit.maven.SampleBuild(basedir)
def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)
def file = { new File(basedir, it) }
def log

// A module with no execution gets the plugin's configuration, and evolve passes over one that sets no generations.
log = terminal.passes('mvn lifekit:convert lifekit:evolve lifekit:convert@picture')
assert file('ships/target/classes/small').list().sort() == ['ship.cells', 'ship.svg']
assert file('ships/target/later/small/ship.rle').text.contains('Gen=4')
assert file('boards/target/classes/small').list() == ['ship.lif']
assert log.contains('Skipped: no generations are set.')

// A typed input goes where the build would put it, with what default-cli adds to the execution.
terminal.passes('mvn lifekit:convert -Dlifekit.input=ships/src/main/life/small/ship.rle -Dlifekit.to=png')
assert file('ships/target/classes/small/ship.png').exists()
terminal.passes('mvn lifekit:convert -Dlifekit.input=ships/src/main/life/small/ship.rle -Dlifekit.output=target/ship.png')
assert javax.imageio.ImageIO.read(file('target/ship.png')).width in 21..50
assert file('target/ship.png').bytes == file('ships/target/classes/small/ship.png').bytes

// Modules do not overwrite each other in silence.
log = terminal.fails("mvn lifekit:convert -Dlifekit.to=rle '-Dlifekit.output=${file('target/all')}/'")
assert log.contains('convert in boards (default-cli) has overwritten the output of convert in ships (cells)')
