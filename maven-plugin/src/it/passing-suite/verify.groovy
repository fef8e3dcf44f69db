def log = new File(basedir, 'build.log').getText('UTF-8')
assert log.contains('Tests run: 3, Failures: 0, Errors: 0, Skipped: 0')
def report = new File(basedir, 'target/surefire-reports/TEST-lifekit.default.xml').text
assert report.contains('name="ships/glider.gen4.rle"') && report.contains('failures="0"')
