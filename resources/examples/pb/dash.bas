# Dash. Hold 8 to leap a rock △ and 2 to duck an arrow ←, but never for long.
# Stay upright to pick up a gem ♦. The road gets faster all the way to the goal.
#karakuri 1
#var $ the road, of which the runner stands on the second cell
#var A A$ to D$ are road, rock, arrow and gem
#var E E$ to G$ are running, leaping and ducking
#var L lives
#var N how long the key has been held
#var P the pose: 0, 1 or 2
#var S points from gems
#var T distance
[P0]
1 VAC :L=3:A$="_":B$="△":C$="←":D$="♦":E$="Ω":F$="°":G$="o"
2 PRINT "DASH  8↑ 2↓"
3 $="____________"
# Every fourth cell may hold something
4 T=T+1:R=0:IF FRAC (T/4=0;R=RAN#*4
5 $=MID(2)+A$(R):P=0:K$=KEY:IF K$="8";P=1
6 IF K$="2";P=2
7 N=N*SGN P+1:IF N>4;P=0
# The runner is drawn over the road, which shines through
8 PRINT CSR 0;$;CSR 1;E$(P);:K$=MID(2,1)
9 IF K$=D$;IF P=0;S=S+10
10 FOR R=1 TO 2:IF K$=A$(R);IF P≠R THEN 13
# A wait that shrinks with the distance
11 NEXT R:FOR I=T/20 TO 14:NEXT I:IF T<300 THEN 4
12 PRINT :PRINT "GOAL!";S+T+L*50:END
13 L=L-1:FOR I=0 TO 30:PRINT CSR 1;"*";CSR 1;"○";:NEXT I
14 PRINT :IF L>0;PRINT "LIVES";L:GOTO 3
15 PRINT "SCORE";S+T
