def build = new dev.lifekit.maven.SampleBuild(basedir)
def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)
def file = { new File(basedir, it) }
def (edge, corner, torus) = ['edge', 'corner', 'torus'].collect { "boards/src/test/life/${it}.gen1.cells".toString() }
def log

// A typed golden is updated once, by the execution that includes it, even though -N leaves its module unread.
build.spoil(edge, torus)
log = terminal.passes("mvn -N lifekit:update -Ptorus -Dlifekit.input=$torus")
assert build.runs(log) == ['boards (torus)'] && build.rows(torus) == 'OOO/OOO/OOO' && build.rows(edge) == 'O../.../...'

// A typed folder is relative to the user's folder, and is shared among the executions inside it.
log = terminal.cd('boards').passes('mvn -f ../pom.xml lifekit:update lifekit:verify -Ptorus -Dlifekit.input=src')
assert [edge, corner, torus].collect(build.&rows) == ['.O./.O./...', '.../OO./...', 'OOO/OOO/OOO']
assert log.contains('Tests run: 2, Failures: 0') && log.contains('Tests run: 1, Failures: 0')

// The folder of actual files mirrors the typed part of a suite, and the build's own report stays.
assert terminal.passes('mvn lifekit:verify -Dlifekit.input=program/src/test/life/sub').contains('Tests run: 1, Failures: 0')
assert file('program/target/surefire-reports/TEST-lifekit.default.xml').text.contains('tests="2"')
