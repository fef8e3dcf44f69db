def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)

assert new File(basedir, 'build.log').text.contains('Tests run: 1, Failures: 0')
assert new File(basedir, 'target/jacoco.exec').getText('ISO-8859-1').contains('example/Board')

assert !terminal.passes('mvn test -Dtest=Other -Dsurefire.failIfNoSpecifiedTests=false').contains('Testing Board')
assert terminal.fails('mvn lifekit:conform -Djvm=no-such-java').contains('no-such-java: cannot be started')
