def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('Tests run: 1, Failures: 1, Errors: 0')
assert log.contains('the expected cells are generation 4, not 5')
assert log =~ /If the change is right, run: mvn -N dev.lifekit:lifekit-maven-plugin:[\w.-]+:update '?-Dlifekit.input=.*glider.gen5.rle/
assert new File(basedir, 'target/lifekit/verify-default/glider.gen5.rle.actual.rle').text.contains('obo$b2o$bo!')
assert new File(basedir, 'target/lifekit/verify-default/glider.gen5.rle.diff.png').length() > 0
assert new File(basedir, 'target/surefire-reports/TEST-lifekit.default.xml').text.contains('<failure')
assert new File(basedir, 'src/test/life/glider.gen5.rle').text.contains('bo$2bo$3o!')
