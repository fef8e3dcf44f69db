def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('2 inputs: 2 written, 0 unchanged')
assert log.contains('1 input: 0 written, 1 unchanged')
def left = []
new File(basedir, 'target/classes').eachFileRecurse { if (it.file) left << it.name }
assert left.sort() == ['glider.cells', 'mine.cells']
assert new File(basedir, 'target/classes/glider.cells').lastModified() <= new File(basedir, 'target/lifekit/convert-default.outputs').lastModified() - 100
