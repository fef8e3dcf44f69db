def log = new File(basedir, 'build.log').getText('UTF-8')
assert new File(basedir, 'glider.cells').text.endsWith('.O.\nO..\nOOO\n')
assert new File(basedir, 'glider.gen4.lif').text == '#Life 1.06\n2 1\n3 2\n1 3\n2 3\n3 3\n'
assert log.contains('expected one input, found')
assert log.count('Tests run: 1, Failures: 0') == 2
assert log.contains('User property: lifekit.maxMemory')
assert new File(basedir, 'target/surefire-reports').list().length == 1
assert !basedir.list().any { it.contains('$') }
assert new File(basedir, 'stats.csv').readLines().last() == '4,5,1,1,3,3' && new File(basedir, 'plot.svg').isFile()
assert new File(basedir, 'target/lifekit/catalogue/catalogue.csv').text.contains('periodic,0,4,1,1,xq4_153')

// A typed pattern arrives as it was typed, though Maven alters $$ and //.
new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome).passes(
    "mvn dev.lifekit:lifekit-maven-plugin:${(log =~ /lifekit[-\w]*:([^:]+):convert/)[0][1]}:convert " +
    '"-Dlifekit.input=rle:x=3,y=3,rule=MAPAAD//w 3o$$3o!" -Dlifekit.output=gap$$.rle')
assert new File(basedir, 'gap$$.rle').text.endsWith('rule = MAPAAD//w\n3o2$3o!\n')
