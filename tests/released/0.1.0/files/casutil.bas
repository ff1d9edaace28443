#escapes casutil
10 PRINT "A\\B"
