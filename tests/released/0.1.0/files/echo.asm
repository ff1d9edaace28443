; Shows each key, and beeps.
target gmc4

wait:   KA
        JUMP wait
        AO
        CAL SHTS
        JUMP wait
