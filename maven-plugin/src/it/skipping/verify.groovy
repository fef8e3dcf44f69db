def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.count('[INFO] Skipped.') == 3
assert log.count('Tests run: 1, Failures: 1') == 1
