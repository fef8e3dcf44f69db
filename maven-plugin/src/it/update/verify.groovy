def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('2 goldens: 1 created, 1 updated, 0 unchanged, 0 failed')
assert log.contains('Tests run: 2, Failures: 0')
def golden = new File(basedir, 'src/test/life/glider.gen5.rle').text
assert golden.contains('#C Keep this comment.') && golden.contains('obo$b2o$bo!')
assert new File(basedir, 'src/test/life/glider.gen8.rle').text.startsWith('#CXRLE Pos=2,2 Gen=8')
