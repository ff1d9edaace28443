; Dice
;
; Hold any key to shake the die, and let go to throw it.

target gmc4

        TIA 0           ; with these cells 0, DSPR clears the LEDs
        TIY 0xE
        AM
        TIY 0xF
        AM

idle:   KA
        JUMP idle
        CAL DSPR
        TIY 1

; Y runs from 1 to 6 and round again, every face taking the same time.
shake:  AIY -6
        JUMP six
        AIY 7
        JUMP show
six:    TIY 1
        JUMP show
show:   CY
        AO
        CY
        KA
        JUMP pips
        JUMP shake

; Count the throw out on the LEDs.
pips:   AIY -1
        JUMP pip
        JUMP idle
pip:    CAL SETR
        CAL SHTS
        JUMP pips
