# Guess the number. Lines that start with # cost no steps.
#karakuri 1
#var N the secret number
#var T tries so far
[P0]
10 N=1+INT (RAN#*99):T=0
20 INPUT "1-99",G:T=T+1
30 IF G<N;PRINT "↑ ";:GOTO 20
40 IF G>N;PRINT "↓ ";:GOTO 20
50 PRINT "♥";T;" TRIES"
