; A light runs along the LEDs, and the digit follows it. Press F5.

target gmc4

start:  TIY 0
step:   CAL SETR        ; light LED number Y
        CY
        AO              ; show its number
        CY
        TIA 1
        CAL TIMR        ; wait 0.2 s
        CAL RSTR
        AIY 1
        CIY 7
        JUMP step       ; taken while Y is not 7
        JUMP start      ; the second JUMP is always taken
