def log = new File(basedir, 'build.log').getText('UTF-8')

// The generations of default-cli go with the edges of the executions that update follows, and do not reach verify.
assert new File(basedir, 'src/test/life/edge.gen1.cells').text.endsWith('.O.\n.O.\n...\n')
// A typed input is checked by every execution that reads it.
assert log.count('verify failed in shared-input (program).') == 2
