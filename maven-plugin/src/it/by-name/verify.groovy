def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)
def file = { new File(basedir, it) }
def runs = { log -> (log =~ /--- \w+ in (.*) ---/).collect { it[1] } }
def remedies = { log -> (log =~ /If the change is right, run: (mvn .*?)\R/).collect { it[1] } }
def sources = {
    def texts = [:]
    basedir.eachFileRecurse { if (it.name =~ /\.(rle|cells)$/ && !(basedir.relativePath(it) =~ /target/)) texts[it] = it.text }
    texts
}
def spoil = { String... names -> names.each { file(it).text = it.endsWith('.rle') ? 'x = 1, y = 1\no!\n' : 'O..\n...\n...\n' } }
def (edge, corner, torus) = ['edge', 'corner', 'torus'].collect { "boards/src/test/life/${it}.gen1.cells".toString() }
def glider = 'ships/src/test/life/glider.gen4.rle'
def rows = { file(it).readLines().findAll { !it.startsWith('!') }.join('/') }

// In a green build, update follows every execution of verify and changes nothing.
def before = sources()
def log = terminal.passes('mvn lifekit:update lifekit:verify -Ptorus -T 2')
def all = ['by-name (default)', 'by-name (root-only)', 'ships (default)', 'boards (default)', 'boards (torus)', 'program (default)', 'program (single)', 'program (skipped)']
assert runs(log).sort() == (all + all).sort()
assert log.contains('Skipped disabled: its executions are disabled.')
assert sources() == before

// One module's failure hides no other's, and each remedy works when it is pasted, even in another folder.
spoil(glider, edge, corner, torus, 'program/single/after.cells')
log = terminal.fails('mvn lifekit:verify -Ptorus')
assert log.contains('verify failed in ships (default), boards (default), boards (torus) and program (single).')
assert file('boards/target/surefire-reports/TEST-lifekit.torus.xml').text.contains('<failure')
assert remedies(log).size() == 4
remedies(log).each { terminal.cd('ships').passes(it) }
assert [edge, corner, torus].collect(rows) == ['.O./.O./...', '.../OO./...', 'OOO/OOO/OOO']
assert file(glider).text.contains('bo$2bo$3o!') && rows('program/single/after.cells') == '.O./.O./...'

// Only the selected modules are touched, and -DskipTests stops verify but not update.
spoil(glider, edge)
log = terminal.passes('mvn lifekit:update lifekit:verify -pl boards -DskipTests')
assert rows(edge) == '.O./.O./...' && file(glider).text.contains('\no!')
assert !log.contains('Tests run')

// Unless the command asked for that, a call that checks nothing is no pass.
assert terminal.fails('mvn lifekit:verify -pl disabled').contains('verify did nothing')

// A phase may have Maven 4's priority.
def pom = file('disabled/pom.xml').text
file('disabled/pom.xml').text = pom.replace('>none<', '>test[100]<')
assert terminal.fails('mvn lifekit:verify -pl disabled').contains('Tests run: 1, Failures: 1')
file('disabled/pom.xml').text = pom

// Goldens are created only when asked for, here in a submodule's own folder.
terminal.cd('ships').passes('mvn lifekit:update -Dlifekit.generations=8')
assert sources().keySet() - before.keySet() == [file('ships/src/test/life/glider.gen8.rle')] as Set

// No one command suits several goldens that typed patterns chose.
spoil(edge, corner)
log = terminal.fails('mvn lifekit:verify -pl boards -Dlifekit.includes=edge*,corner*')
assert remedies(log) == [] && log.count('update the golden: mvn') == 2

// An id selects its execution wherever it is, and must be somewhere.
log = terminal.fails('mvn lifekit:verify@torus lifekit:verify@missing -Ptorus')
assert runs(log) == ['boards (torus)']
assert log.contains('no selected module has an execution of verify with the id missing')

// A typed golden is updated once, by the execution that includes it, even though -N leaves its module unread.
spoil(edge, torus)
log = terminal.passes("mvn -N lifekit:update -Ptorus -Dlifekit.input=$torus")
assert runs(log) == ['boards (torus)'] && rows(torus) == 'OOO/OOO/OOO' && rows(edge) == 'O../.../...'

// A typed folder is relative to the user's folder, and is shared among the executions inside it.
log = terminal.cd('boards').passes('mvn -f ../pom.xml lifekit:update lifekit:verify -Ptorus -Dlifekit.input=src')
assert [edge, corner, torus].collect(rows) == ['.O./.O./...', '.../OO./...', 'OOO/OOO/OOO']
assert log.contains('Tests run: 2, Failures: 0') && log.contains('Tests run: 1, Failures: 0')

// The folder of actual files mirrors the typed part of a suite, and the build's own report stays.
assert terminal.passes('mvn lifekit:verify -Dlifekit.input=program/src/test/life/sub').contains('Tests run: 1, Failures: 0')
assert file('program/target/surefire-reports/TEST-lifekit.default.xml').text.contains('tests="2"')

// Other typed values win over the POM, and executions that disagree about a golden are told so.
log = terminal.fails('mvn lifekit:update -pl boards -Ptorus -Dlifekit.includes=edge* -Dlifekit.excludes=')
assert log.contains('boards (default) and boards (torus) need different cells here')

// A module with no execution gets the plugin's configuration, and evolve passes over one that sets no generations.
assert file('ships/target').deleteDir()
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
