#karakuri 1
#model PB-110
#steps 1568
#defm 4
#let G$="STAGE"
#let Z(4)=7
#start P1 P0
#var S the score
#escapes simulator
P0
# Asks for a bet, and rolls for it
10 INPUT "BET",B
20 IF KEY="" THEN 20
30 S=S+B*INT (RAN#*6):BEEP
40 PRINT G$;S;"\HT"
50 GOTO 10
P1
10 S=Z(4)
