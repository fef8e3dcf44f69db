def terminal = new dev.lifekit.maven.Terminal(basedir, localRepositoryPath, mavenHome)
def file = { new File(basedir, it) }

// A run with another input and output removes nothing of an earlier one's.
assert file('old').deleteDir()
file('more/found.rle').text = file('more/ship.rle').text
file('target/elsewhere').mkdirs()
file('target/elsewhere/found.rle').text = file('collection/glider.rle').text
file('more/stays.rle').text = file('more/ship.rle').text
def convert = 'mvn lifekit:convert -Dlifekit.input=more -Dlifekit.output=target/elsewhere/'
assert terminal.passes(convert).contains('2 written, 1 unchanged')
assert file('collection/glider.rle').exists()

// The same run removes what it wrote, but not what it only found.
assert file('more/ship.rle').delete() && file('more/found.rle').delete()
terminal.passes(convert)
assert file('target/elsewhere').list().sort() == ['found.rle', 'stays.rle']
