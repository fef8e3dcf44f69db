def build = new dev.lifekit.maven.SampleBuild(basedir)
def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)
def file = { new File(basedir, it) }
def (edge, corner, torus) = ['edge', 'corner', 'torus'].collect { "boards/src/test/life/${it}.gen1.cells".toString() }
def glider = 'ships/src/test/life/glider.gen4.rle'
def log

// Only the selected modules are touched, and -DskipTests stops verify but not update.
build.spoil(glider, edge)
log = terminal.passes('mvn lifekit:update lifekit:verify -pl boards -DskipTests')
assert build.rows(edge) == '.O./.O./...' && file(glider).text.contains('\no!')
assert !log.contains('Tests run')

// Unless the command asked for that, a call that checks nothing is no pass.
assert terminal.fails('mvn lifekit:verify -pl disabled').contains('verify did nothing')

// A phase may have Maven 4's priority.
def pom = file('disabled/pom.xml').text
file('disabled/pom.xml').text = pom.replace('>none<', '>test[100]<')
assert terminal.fails('mvn lifekit:verify -pl disabled').contains('Tests run: 1, Failures: 1')
file('disabled/pom.xml').text = pom

// Goldens are created only when asked for, here in a submodule's own folder.
def before = build.sources()
terminal.cd('ships').passes('mvn lifekit:update -Dlifekit.generations=8')
assert build.sources().keySet() - before.keySet() == [file('ships/src/test/life/glider.gen8.rle')] as Set

// No one command suits several goldens that typed patterns chose.
build.spoil(edge, corner)
log = terminal.fails('mvn lifekit:verify -pl boards -Dlifekit.includes=edge*,corner*')
assert build.remedies(log) == [] && log.count('update the golden: mvn') == 2
