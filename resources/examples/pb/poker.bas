# Draw Poker. Keys 1 to 5 turn a card over to throw it away, and 0 draws.
# A hand costs 2 chips. A pair pays 1, two pair 4, trips 9, a straight 12,
# a flush 14, a full house 16, quads 36 and a straight flush 74. Aces are high.
#karakuri 1
#var $ the ranks, then the suits
#var A A to E are the hand: rank + suit/4, or below 0 if turned over
#var F F to J are the cards to be drawn
#var K chips
#var O winnings
#var P how many pairs of cards have the same rank
#var Q 0 in a flush
#var R 0 if all five ranks lie close together
#var T T$ to Z$ name the hands, by P
[P0]
1 K=20:$="23456789TJQKA♠♥♦♣":T$="NO WIN":U$="PAIR"
2 V$="2 PAIR":W$="TRIPS":X$="HOUSE":Z$="QUADS"
# Deal ten different cards
3 PRINT "CHIPS";K;:FOR L=0 TO 9
4 A(L)=INT (RAN#*52)/4:FOR M=0 TO L:IF A(M)=A(L);IF M<L THEN 4
5 NEXT M:NEXT L
6 GOSUB 20
# Wait for a fresh key from 0 to 5
7 IF KEY≠"" THEN 7
8 N$=KEY:IF N$<"0" THEN 8
9 IF N$>"5" THEN 8
10 L=VAL(N$)-1:IF L≧0;A(L)=-1-A(L):GOTO 6
11 FOR L=0 TO 4:IF A(L)<0;A(L)=F(L)
# Compare every card with every other
12 NEXT L:GOSUB 20:P=0:Q=0:R=0:FOR L=0 TO 3:FOR M=L+1 TO 4
13 S=INT A(L)-INT A(M):P=P+1-ABS SGN S:IF ABS S>4;R=1
14 Q=Q+FRAC ABS (A(L)-A(M):NEXT M:NEXT L:O=P*P
15 N$=T$(P):IF P+R=0;O=12:N$="RUN"
16 IF Q=0;O=O*5+14:N$="FLUSH"
17 STOP :PRINT :PRINT N$;O:K=K+O-2:IF K>1 THEN 3
18 PRINT "BROKE":END
# Show the hand
20 PRINT CSR 0;:FOR L=0 TO 4:S=A(L):IF S<0;PRINT "■■";:GOTO 22
21 PRINT MID(S+1,1);MID(FRAC S*4+14,1);
22 NEXT L:RETURN
