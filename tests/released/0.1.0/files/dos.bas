# “¾“_
10 PRINT 1
