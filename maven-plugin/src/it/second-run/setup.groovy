new File(basedir, 'target/classes/gone').mkdirs()
new File(basedir, 'target/classes/gone/mine.cells').text = 'O\n'
return true
