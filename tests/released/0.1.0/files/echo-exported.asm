L00:    KA
        JUMP L00
        AO
        CAL SHTS
        JUMP L00
