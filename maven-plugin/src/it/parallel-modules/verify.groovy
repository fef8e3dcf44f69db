def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.count('Skipped: there is no src/test/life.') == 2
assert !log.contains('not marked as')
assert new File(basedir, 'ships/target/surefire-reports/TEST-lifekit.default.xml').text.contains('glider.gen4.rle')
assert new File(basedir, 'oscillators/target/surefire-reports/TEST-lifekit.default.xml').text.contains('expect: period 2')
