! "main" (cells 5 length 3 width 3 generation 4)
2k1h@!
.O
2.O
3O
