def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('Tests run: 25, Failures: 0')
assert log.contains('Tests run: 1, Failures: 0')
assert log.contains('Fault: the input is returned unchanged')
