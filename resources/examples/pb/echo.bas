# Echo. Watch and listen, then repeat the tune with 4 (left) and 6 (right).
# It grows by a note each round. BEEP and STR$( need version 2 of the BASIC.
#karakuri 1
#model PB-110
#var $ the tune, as 0 for left and 1 for right
#var D the note in hand
#var S rounds won
[P0]
10 CLEAR :PRINT "ECHO  4← 6→"
20 $=$+STR$(INT (RAN#*2)):T=60:GOSUB 220
30 FOR I=1 TO LEN($):GOSUB 100:GOSUB 200:NEXT I
40 PRINT CSR 5;"??";:FOR I=1 TO LEN($):GOSUB 100
50 K$=KEY$:IF K$≠"4" THEN IF K$≠"6" THEN 50
60 IF VAL(K$)≠4+2*D THEN 90
70 BEEP D
75 IF KEY$≠"" THEN 75
80 NEXT I:S=S+1:PRINT CSR 5;"OK";:IF S<30 THEN 20
90 PRINT :PRINT "SCORE";S:END
100 K$=MID$(I,1):D=VAL(K$):RETURN
# Play the note D
200 PRINT :PRINT CSR D*8;"■■■■";:BEEP D:T=20:GOSUB 220
210 PRINT :T=10
220 FOR J=1 TO T:NEXT J:RETURN
