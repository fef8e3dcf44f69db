def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('Tests run: 1, Failures: 0')
assert new File(basedir, 'target/d\u00e9j\u00e0 vu/un planeur \u00e9.gen4.rle').text.startsWith('#CXRLE Pos=1,1 Gen=4')
