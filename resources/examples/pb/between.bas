# Between. Two cards are dealt: bet 1 to 9 chips that the third falls between
# them, or 0 to pass. Matching either card costs double. Turn 10 chips into 50.
# It has one rare bug, kept for the tutorial in the manual (F1) to hunt down.
#karakuri 1
#var A the first card
#var B the second card
#var C the card just dealt
#var M chips
#var R below 0 if C is between, and 0 if it matches
#var W the bet
[P0]
10 M=10:$="A23456789TJQK♠♥♦♣"
20 PRINT :GOSUB 100:A=C:PRINT " ■■ ";:GOSUB 100:B=C:PRINT M;
# Wait for a fresh digit, no more than the chips
30 IF KEY≠"" THEN 30
40 K$=KEY:IF K$<"0" THEN 40
50 IF K$>"9" THEN 40
60 W=VAL(K$):IF W>M THEN 40
70 PRINT CSR 3;:GOSUB 100:R=(C-A)*(C-B:IF R=0;W=W*2
80 M=M+W*SGN (-.5-R:PRINT CSR 8;"    ";CSR 8;M:IF M=0 THEN 110
90 IF M<50 THEN 20
95 PRINT "YOU WIN!":END
# Deal and show a card. One random number gives both rank and suit
100 S=RAN#*13:C=INT S+1:PRINT MID(C,1);MID(FRAC S*4+14,1);:RETURN
110 PRINT "BROKE"
