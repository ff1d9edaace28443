; Rock, paper, scissors
;
; Press 0 for rock, 1 for paper or 2 for scissors.
; The digit shows the kit's hand, and the kit does not cheat.
; LED 0 is a tie, LED 1 your win and LED 2 your loss.

target gmc4

round:  TIY 0           ; Y and Z both point at cell 50
        TIA 0           ; the kit's hand, kept in B
        CH
        TIY 0

; For want of random numbers, the kit changes its mind until a key is down.
; Both ways round take equally long, which keeps the hands equally likely.
think:  CH
        AIA -1
        JUMP dawdle
        TIA 2
        JUMP look
dawdle: CY
        CY
look:   CH
        KA
        JUMP think
        AIA -3          ; carries for keys 3 to F
        JUMP think
        AIA 3

        AM              ; your hand
        CH
reveal: AO              ; the kit's hand
        M-              ; yours minus the kit's, modulo 3
        JUMP wrap
        JUMP judge
wrap:   AIA 3
judge:  CY
        CAL SETR

; Just one of these three additions carries, and lets its sound through.
        AIY -2
        CAL ERRS
        AIY 1
        CAL ENDS
        AIY 1
        CAL SHTS
        TIA 5
        CAL TIMR

held:   KA
        JUMP clear
        JUMP held
clear:  CAL RSTR
        CAL RSTO
        JUMP round
