def log = new File(basedir, 'build.log').getText('UTF-8')
assert log =~ /the input .*missing does not exist/
assert log.contains('no cases found')
assert log.contains('the time limit of 0.3 s was reached')
assert log.contains('does not fit the memory limit of 1 MB')
