def log = new File(basedir, 'build.log').getText('UTF-8')
def report = { new File(basedir, "game/target/surefire-reports/TEST-lifekit.${it}.xml").getText('UTF-8') }

assert report('conform-right').contains('name="lifekit.example.game.conform-right"')
assert report('conform-right').contains('failures="0"')
assert report('conform-in-place').contains('cells are updated in place')
assert report('conform-exits').contains('the method ended its JVM with exit code 7')
assert report('conform-hangs').contains('no answer within the time limit of 0.3 s')
assert log.contains('It works with <cells>.*</cells>')

// A mismatch must not suggest an update.
assert report('suite').contains('tests="1" failures="0"')
assert report('wrong-suite').contains('tests="1" failures="1"')
assert !log.contains('If the change is right')

// Called by name, the goal finds the other module's classes, though that module is neither selected nor installed.
assert log.contains('--- conform in game (right) ---')
assert log =~ /game \(in-place\): \d+ of \d+ checks failed. Fault: cells are updated in place/

// Classes that are older than their sources earn no pass, even in another module.
new File(basedir, 'rules/src/main/java/example/Rules.java') << '// Edited.\n'
def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)
assert terminal.fails('mvn lifekit:conform@right -pl game').contains('the sources have changed since they were compiled')
