def log = new File(basedir, 'build.log').getText('UTF-8')

// The generations of default-cli go with the edges of the executions that update follows, and do not reach verify.
assert new File(basedir, 'src/test/life/edge.gen1.cells').text.endsWith('.O.\n.O.\n...\n')
assert log.contains('verify failed in shared-input (program).')

// A typed input is checked once, and what that leaves out is said.
assert log.contains('Not run: shared-input (program) checks the same files')
