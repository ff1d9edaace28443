; Quick draw
;
; Tap any key and wait. When the middle LED lights, press a key at once.
; The digit shows your time in twentieths of a second: 4 is good.
; Too early is a foul.

target gmc4

define SIGNAL, 3

ready:  AIY 1           ; wherever this stops decides the wait
        KA
        JUMP ready
        CAL RSTO
        TIA 9           ; one second
        CAL TIMR
        CY              ; and up to 1.6 more
        CAL TIMR

        KA
        JUMP draw
        CAL ERRS
        JUMP held

draw:   TIY SIGNAL
        CAL SETR
        TIY 0

; Once round is 23 instructions, or about 50 ms.
tick:   TIA 8
delay:  AIA -1
        JUMP delay
        AIY 1
        JUMP asleep
        KA
        JUMP tick

score:  CY
        AO
        TIY SIGNAL
        CAL RSTR
        CAL SHTS
held:   KA
        JUMP ready
        JUMP held

asleep: TIY 0xF
        JUMP score
