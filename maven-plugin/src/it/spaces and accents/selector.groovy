// In the plain C locale, Java itself cannot name such files.
return System.getProperty('sun.jnu.encoding') != 'ANSI_X3.4-1968'
