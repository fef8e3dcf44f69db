def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.count('Skipped: there is no src/test/life.') == 2
assert !log.contains('not marked as')
assert new File(basedir, 'ships/target/surefire-reports/TEST-lifekit.default.xml').text.contains('glider.gen4.rle')
assert new File(basedir, 'oscillators/target/surefire-reports/TEST-lifekit.default.xml').text.contains('expect: period 2')

// Each module has a class of its own, and modules that share a report are all in it.
assert new File(basedir, 'ships/target/surefire-reports/TEST-lifekit.default.xml').text.contains('classname="lifekit.example.ships.default"')
def report = new File(basedir, 'target/all.xml')
new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome).passes("mvn -T 3 test '-Dlifekit.report=$report'")
def cases = javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report).getElementsByTagName('testcase')
assert cases.collect { it.getAttribute('classname') }.unique() == ['lifekit.example.oscillators.default', 'lifekit.example.ships.default']
