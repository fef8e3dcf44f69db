// lifekit's own build runs this after the example. A copy does not need it.
def jar = new java.util.zip.ZipFile(new File(basedir, 'target/convert-resources-1.jar'))
assert jar.getInputStream(jar.getEntry('patterns/glider.cells')).text.endsWith('.O.\n..O\nOOO\n')
assert jar.getInputStream(jar.getEntry('patterns/gun.mc')).text.contains('#G 1000000')
