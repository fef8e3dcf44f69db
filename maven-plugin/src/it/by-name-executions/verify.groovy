def build = new dev.lifekit.maven.SampleBuild(basedir)
def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)
def file = { new File(basedir, it) }
def (edge, corner, torus) = ['edge', 'corner', 'torus'].collect { "boards/src/test/life/${it}.gen1.cells".toString() }
def glider = 'ships/src/test/life/glider.gen4.rle'
def log

// In a green build, update follows every execution of verify and changes nothing.
def before = build.sources()
log = terminal.passes('mvn lifekit:update lifekit:verify -Ptorus -T 2')
def all = ['by-name (default)', 'by-name (root-only)', 'ships (default)', 'boards (default)', 'boards (torus)', 'program (default)', 'program (single)', 'program (skipped)']
assert build.runs(log).sort() == (all + all).sort()
assert log.contains('Skipped disabled: its executions are disabled.')
assert build.sources() == before

// One module's failure hides no other's, and each remedy works when it is pasted, even in another folder.
build.spoil(glider, edge, corner, torus, 'program/single/after.cells')
log = terminal.fails('mvn lifekit:verify -Ptorus')
assert log.contains('verify failed in ships (default), boards (default), boards (torus) and program (single).')
assert file('boards/target/surefire-reports/TEST-lifekit.torus.xml').text.contains('<failure')
assert build.remedies(log).size() == 4
build.remedies(log).each { terminal.cd('ships').passes(it) }
assert [edge, corner, torus].collect(build.&rows) == ['.O./.O./...', '.../OO./...', 'OOO/OOO/OOO']
assert file(glider).text.contains('bo$2bo$3o!') && build.rows('program/single/after.cells') == '.O./.O./...'

// An id selects its execution wherever it is, and must be somewhere.
log = terminal.fails('mvn lifekit:verify@torus lifekit:verify@missing -Ptorus')
assert build.runs(log) == ['boards (torus)']
assert log.contains('no selected module has an execution of verify with the id missing')

// Other typed values win over the POM, and executions that disagree about a golden are told so.
log = terminal.fails('mvn lifekit:update -pl boards -Ptorus -Dlifekit.includes=edge* -Dlifekit.excludes=')
assert log.contains('boards (default) and boards (torus) need different cells here')
