def folder = new File(basedir, 'mes motifs pr\u00e9f\u00e9r\u00e9s')
folder.mkdirs()
new File(folder, 'un planeur \u00e9.rle').text = '#C expect: period 4 moves 1,1\nx = 3, y = 3\nbo$2bo$3o!\n'
return true
